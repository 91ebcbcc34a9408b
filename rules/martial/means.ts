import type { State } from "../engine/records/state";
import type { Damage } from "./damage";
import { martialRules } from "./rule";
import type { DamageType, MartialSheet, Stat, Weapon } from "./sheet";

/** One way to attack: a weapon in hand, the same weapon thrown, a fist, a spell. */
export interface Means {
  id: string;
  name: string;
  /** As it follows "with": "the sword". */
  phrase: string;
  kind: "melee" | "unarmed" | "thrown" | "shot" | "spell";
  stat: Stat;
  attackBonus: number;
  damage: Damage;
  damageTypes: DamageType[];
  /** In feet; 0 for what is used at range. */
  reach: number;
  /** Where each range band ends; empty in melee. */
  bands: number[];
  /** The entry on the sheet that it comes from. */
  weapon?: Weapon;
}

export const ARMS_LENGTH = 5;

export function isMelee({ kind }: Means): boolean {
  return kind === "melee" || kind === "unarmed";
}

/** A band that is typed shorter than the one before it is empty. */
export function bandsOf({ short, medium, long }: Weapon["range"]): number[] {
  return [short, Math.max(short, medium), Math.max(short, medium, long)];
}

export function meansOf(state: State, sheet: MartialSheet): Means[] {
  const rules = martialRules(state);
  const plain = rules.flatMap((rule) => rule.means?.(sheet) ?? []);
  return plain.map((each) => rules.reduce((means, rule) => rule.adaptMeans?.(means) ?? means, each));
}
