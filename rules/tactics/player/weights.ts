import type { Skill } from "../../records/temperament";

/** All that tells one skill from another. */
export interface Weights {
  /** How many times better than its best way at nearer foes a plain attack on another must look, to be weighed. */
  singleMindedness: number;
  /** It uses more than plain attacks: features, techniques, stances and healing. */
  isResourceful: boolean;
  /** It minds flanks, backs, cover, height and friends in its line. */
  mindsPosition: boolean;
  /** The share of a step's worth that it gives up for each foe who could strike it there. */
  caution: number;
  /** How many times over it counts a blow or a fire on its way. Above 1, it seldom runs past one foe to get at another. */
  wariness: number;
  /** How much it prefers the foe who is the greater threat, from 0 to 1. */
  priority: number;
  /** How much it minds what the foes could do in reply, beside what it does to them. At 0 it does not look ahead. */
  foresight: number;
  /** It gets the fallen up at once, and in a hard fight heals early, so that no healing is left over at the end. */
  healsEarly: boolean;
}

export const WEIGHTS: Record<Skill, Weights> = {
  careless: {
    singleMindedness: Infinity,
    isResourceful: false,
    mindsPosition: false,
    caution: 0,
    wariness: 0,
    priority: 0,
    foresight: 0,
    healsEarly: false,
  },
  steady: {
    singleMindedness: 1.5,
    isResourceful: true,
    mindsPosition: true,
    caution: 0.06,
    wariness: 1,
    priority: 0,
    foresight: 0,
    healsEarly: false,
  },
  sharp: {
    singleMindedness: 0,
    isResourceful: true,
    mindsPosition: true,
    caution: 0.06,
    wariness: 4,
    priority: 0.6,
    foresight: 0.5,
    healsEarly: true,
  },
};
