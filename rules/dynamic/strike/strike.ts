import type { Choice, Situation } from "../../engine/actions/action";
import type { Attack } from "../../engine/actions/attack";
import type { Play } from "../../engine/play/play";
import type { Cover } from "../../geometry";
import type { Outcome } from "../core/checks";
import type { Weapon } from "../sheet/sheet";

/** A basic strike stands alone. The others are a reaction, or part of an activity such as Sudden Charge. */
export type Occasion = "basic" | "reaction" | "activity";

/** A Strike as far as its weapon. */
export interface Swing extends Situation {
  occasion: Occasion;
  weapon: Weapon;
  ranged: boolean;
  feet: number;
}

/** All the ways in which a rule may bend one Strike. */
export interface Style {
  name?: string;
  choice?: Choice;
  note?: string;
  accuracy: number;
  /** Weapon dice, added or taken away. */
  dice: number;
  damage: number;
  share: "full" | "half" | "none";
  /** Critical increments that a hit gains. */
  criticals: number;
  /** Feet of reach gained. */
  reach: number;
  /** Range increments farther that the target counts as. */
  increments: number;
  /** How many attacks it counts as. */
  counts: number;
  arcs: boolean;
  ignores: ("cover" | "shield" | "resistance" | "multiple-attacks")[];
  /** Runs after any damage, and may not change how much the target takes. */
  followThrough?(play: Play, strike: Strike, outcome: Outcome): void;
}

export const PLAIN: Style = {
  accuracy: 0,
  dice: 0,
  damage: 0,
  share: "full",
  criticals: 0,
  reach: 0,
  increments: 0,
  counts: 1,
  arcs: false,
  ignores: [],
};

export interface Strike extends Swing, Attack {
  style: Style;
  cover: Cover;
}
