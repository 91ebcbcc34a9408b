import type { Choice, Situation } from "../../../engine/core/action";
import type { Attack, FeatureAttack } from "../../../engine/core/attack";
import type { AttackResult } from "../../../engine/core/combat";
import type { Play } from "../../../engine/core/play";
import type { Cover } from "../../../geometry";
import type { Weapon } from "../sheet/sheet";

/** A basic strike stands alone. The others are a reaction, or part of an activity such as Sudden Charge. */
export type Occasion = "basic" | "reaction" | "activity";

/** A Strike as far as its weapon. */
export interface Swing extends Situation {
  occasion: Occasion;
  weapon: Weapon;
  ranged: boolean;
  feet: number;
  /** A spell or the like, for which `weapon` stands in. */
  ofFeature?: FeatureAttack;
}

/** All the ways in which a rule may bend one Strike. */
export interface Style {
  name?: string;
  choice?: Choice;
  notes?(strike: Strike): string[];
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
  followThrough?(play: Play, strike: Strike, outcome: AttackResult): void;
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
