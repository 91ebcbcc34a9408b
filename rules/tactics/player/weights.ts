import type { Skill } from "../../records/temperament";

/** All that tells one skill from another. */
export interface Weights {
  /** How many foes it weighs against each other, of the nearest that it can attack. */
  foesWeighed: number;
  /** It uses more than plain attacks: specials, techniques, stances and healing. */
  isResourceful: boolean;
  /** It minds flanks, backs, cover, height and friends in its line. */
  mindsPosition: boolean;
  /** The share of a step's worth that it gives up for each foe who could strike it there. */
  caution: number;
  /** How much it prefers the foe who is the greater threat, from 0 to 1. */
  priority: number;
}

export const WEIGHTS: Record<Skill, Weights> = {
  careless: { foesWeighed: 1, isResourceful: false, mindsPosition: false, caution: 0, priority: 0 },
  steady: { foesWeighed: 1, isResourceful: true, mindsPosition: true, caution: 0.06, priority: 0 },
  sharp: { foesWeighed: 6, isResourceful: true, mindsPosition: true, caution: 0.03, priority: 0.5 },
};
