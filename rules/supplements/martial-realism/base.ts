import type { Checks } from "../../engine/core/combat";
import type { Game } from "../../engine/core/game";
import type { Modifier } from "../../engine/core/modifiers";
import type { State } from "../../engine/core/state";
import type { Dice } from "../../engine/dice/dice";
import type { Option } from "../../engine/dice/questions";
import type { AttackMode } from "./attack-modes";
import type { MartialSheet } from "./sheet";

/** The stats that Martial Realism names. Every base answers to these, as well as to its own. */
export const STATS = ["strength", "agility", "constitution", "willpower", "brawling"] as const;
export type Stat = (typeof STATS)[number];

/** The game that Martial Realism is played on. A rule asks it for dice and numbers, and never which one it is. */
export interface Base {
  /** For attacks, contests and saves. Their highest total is a critical hit, and their lowest a fumble. */
  dice: Dice;
  /** A contest is against this and the opponent's stat. */
  contestBase: number;
  /** "Defense" or "AC". */
  defenseName: string;
  /** The best that a weapon’s die can show, in words. */
  topFace: string;
  /** What may be rolled for a check, and for a save. */
  stats: Option[];
  saves: Option[];
  /** What a spell rolls, unless it says otherwise. */
  castingStat: string;
  /** A save against a spell is against this and the caster's stat. */
  spellBase: number;
  damageTypes: readonly string[];
  /** The damage types that armor may turn into bludgeoning. */
  sharpTypes: readonly string[];

  /** What a hit does at the least. */
  leastDamage: number;
  labelOf: Checks["labelOf"];
  tagsOf: Checks["tagsOf"];
  stat(sheet: MartialSheet, stat: string): Modifier;
  save(sheet: MartialSheet, stat: string): Modifier;
  toHit(sheet: MartialSheet, mode: AttackMode): Modifier[];
  defense(state: State, sheet: MartialSheet): Modifier[];
  /** Its weapons, bare hands and whatever lies about, before any rule has changed them. */
  attackModes(sheet: MartialSheet): AttackMode[];
  /** The figures besides the weapons that those rest on, so that a wound does not have them worked out again. */
  modesDependOn(sheet: MartialSheet): unknown[];
}

export interface MartialGame extends Game {
  base: Base;
}

export function baseOf({ game }: State): Base {
  // Only a game made by `gameOn` has rules that ask.
  return (game as MartialGame).base;
}
