import { remembered } from "../../basics/remembered";
import type { SpecialAttack } from "../../engine/core/improvising";
import type { State } from "../../engine/core/state";
import type { Dice } from "../../engine/dice/dice";
import type { Character } from "../../records/character";
import { baseOf, type Stat } from "./base";
import { type Damage, NO_DICE, plainDamage } from "./damage";
import { martialRules } from "./rule";
import type { MartialSheet, Weapon } from "./sheet";
import { sheetOf } from "./sheet";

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
  damageTypes: string[];
  magical?: boolean;
  /** In feet; 0 for what is used at range. */
  reach: number;
  /** Where each range band ends; empty in melee. */
  bands: number[];
  /** The entry on the sheet that it comes from. */
  weapon?: Weapon;
  special?: SpecialAttack;
}

export const ARMS_LENGTH = 5;

const THROWING_BANDS = [10, 20, 40];

export function isMelee({ kind }: Means): boolean {
  return kind === "melee" || kind === "unarmed";
}

/** A band that is typed shorter than the one before it is empty. */
export function bandsOf({ short, medium, long }: { short: number; medium: number; long: number }): number[] {
  return [short, Math.max(short, medium), Math.max(short, medium, long)];
}

/** What a base says of a weapon, for use in the hand and at range alike. */
type Figures = Pick<Means, "attackBonus" | "damage" | "damageTypes" | "magical" | "reach" | "bands">;

export function usesOf(weapon: Weapon, index: number, figures: Figures): Means[] {
  const name = weapon.name.trim() || "Weapon";
  const damage = { ...figures.damage, improvised: weapon.improvised };
  const phrase = `the ${name.toLowerCase()}`;
  const common = { ...figures, id: `weapon-${index}`, name, phrase, damage, weapon };
  const inHand: Means = { ...common, kind: "melee", stat: "strength", bands: [] };
  const shot: Means = { ...common, kind: "shot", stat: "agility", reach: 0 };
  const thrown: Means = { ...shot, id: `thrown-${index}`, name: `${name}, thrown`, kind: "thrown" };
  return { melee: [inHand], thrown: [inHand, thrown], ranged: [shot] }[weapon.kind];
}

/** Bare hands, and whatever lies about, swung or thrown. */
export function alwaysToHand(strength: number, improvisedDice: Dice): Means[] {
  const fists: Means = {
    id: "unarmed",
    name: "Bare hands",
    phrase: "bare hands",
    kind: "unarmed",
    stat: "brawling",
    attackBonus: 0,
    damage: plainDamage(NO_DICE, 1 + strength),
    damageTypes: ["bludgeoning"],
    reach: ARMS_LENGTH,
    bands: [],
  };
  const swung: Means = {
    ...fists,
    id: "improvised",
    name: "Improvised",
    phrase: "an improvised weapon",
    kind: "melee",
    stat: "strength",
    damage: { ...plainDamage(improvisedDice, strength), improvised: true },
  };
  const thrown: Means = {
    ...swung,
    id: "improvised-thrown",
    name: "Improvised, thrown",
    kind: "thrown",
    stat: "agility",
    reach: 0,
    bands: THROWING_BANDS,
  };
  return [fists, swung, thrown];
}

/** Whether it is a special that does its work without damage. */
export function isHarmless({ special }: Means): boolean {
  return special !== undefined && !special.damage;
}

/** Whether it is picked up on the spot, and so is on no sheet. */
export function isMakeshift({ weapon, damage }: Means): boolean {
  return !weapon && damage.improvised === true;
}

const cachedMeans = remembered<Means[]>();

export function meansOf(state: State, sheet: MartialSheet): Means[] {
  const rules = martialRules(state);
  return cachedMeans(sheet, [rules], () => {
    const plain = [...baseOf(state).means(sheet), ...rules.flatMap((rule) => rule.means?.(sheet) ?? [])];
    return plain.map((each) => rules.reduce((means, rule) => rule.adaptMeans?.(means) ?? means, each));
  });
}

/** The weapons on a sheet that can leave the hand. */
export function holdable(character: Character): Weapon[] {
  return sheetOf({ character }).weapons.filter(({ natural }) => !natural);
}
