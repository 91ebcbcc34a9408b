import type { Condition } from "../../records/condition";
import type { Special } from "../../records/special";
import type { Dice, Roll } from "../dice/dice";
import type { DiceFormula } from "../dice/formula";
import type { Option } from "../dice/questions";
import type { Plan, Situation } from "./action";
import type { Combatant } from "./combatant";
import type { Check, Modifier } from "./modifiers";
import type { Play } from "./play";
import type { State } from "./state";

/** A rung on the ladder: 0 succeeds and −1 fails. Each rung beyond those is a critical or a fumble. */
export type Degree = number;

/** How a game rolls for whatever is not an attack. */
export interface Checks {
  dice: Dice;
  /** What a check or a contest may roll. */
  stats: Option[];
  saves: Option[];
  /** What a special rolls unless it says otherwise. */
  usualStat: string;
  usualDifficulty: number;
  /** "Difficulty" or "DC". */
  against: string;
  modifiers(state: State, roller: Combatant, stat: string, kind: "check" | "save"): Modifier[];
  /** What it takes to beat this stat in a contest, or to save against a special that rests on it. */
  opposition(state: State, opponent: Combatant, stat: string): Modifier[];
  stack?(modifiers: Modifier[]): Modifier[];
  judge(check: Check, roll: Roll): Degree;
}

/** A special as the game's own attack procedure takes it, with its cover, range, criticals and stray shots. */
export interface SpecialAttack {
  special: Special;
  stat: string;
  /** Where each range band ends. */
  bands: number[];
  /** Without it a hit does no damage. */
  damage?: DiceFormula & { type: string };
  /** The special's other outcomes, for once the attack and its damage are settled. */
  followThrough(play: Play, degree: Degree): void;
}

/** Who does something to whom. A hazard has no source. */
export interface Delivery {
  source?: Combatant;
  victim: Combatant;
}

/** How a game carries out the outcomes that are its own business. Each goes through `inflict`. */
export interface Outcomes {
  planAttack(situation: Situation, attack: SpecialAttack): Plan;
  /** `type` is one of the game's damage kinds, or empty. `criticals` counts rungs past a plain success. */
  harm(play: Play, delivery: Delivery, blow: { amount: number; type: string; criticals: number }): void;
  /** Half of some damage, where that is not simply rounded down. */
  halve?(damage: number): number;
  /** Restorative magic, for whatever HP does not measure. */
  restore(play: Play, delivery: Delivery): void;
  /** The healing kind of a spell or a potion that names none. */
  magicalHealing: string;
  prone: Condition;
  /** Riposte's own. The stunts and hazards among them are on everyone's list. */
  stock(): Special[];
}
