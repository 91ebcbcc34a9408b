// The step that puts on a condition, and how that ends.

import { z } from "zod";
import { step } from "./steps";
import {
  amountSchema,
  DIFFICULTY,
  flagSchema,
  ROUNDS,
  SPELL_LEVEL,
  termSchema,
  termsSchema,
  untilSchema,
  within,
} from "./terms";

/** A condition without one ends with the fight. */
export const ENDS = ["turn-end", "next-turn-start", "next-turn-end", "short-rest", "rest", "never"] as const;

export const conditionParts = step("condition", {
  /** A stock condition, or a name of its own. Passives and triggers come on top of the stock one's. */
  name: termSchema.min(1, "A condition needs a name."),
  icon: termSchema.optional(),
  /** For a condition that has grades. */
  value: z.int().min(1).max(99).optional(),
  ends: z.enum(ENDS).optional(),
  /** The turns that `ends` counts are the user's, and not the bearer's. */
  usersTurn: flagSchema,
  /** It ends sooner after so many of the bearer's turns. */
  rounds: within(ROUNDS).optional(),
  /** Rolled in place of `rounds`, which is then their average. */
  rolledRounds: amountSchema.optional(),
  until: untilSchema,
  /** From a slot of this level it lasts ten times its rounds, and from a higher one until a rest. */
  longerFrom: within(SPELL_LEVEL).optional(),
  /** It ends sooner on a save, as each of the bearer's turns ends. */
  saveEnds: flagSchema,
  /** Without these, the save and the difficulty of the roll that brought it. */
  save: termSchema.optional(),
  difficulty: within(DIFFICULTY).optional(),
  /** It neither ends with the other conditions that the same use brings, nor ends them. */
  alone: flagSchema,
  /** The bearer may spend an action on the best of these checks to end it. */
  escape: termsSchema.optional(),
  /** The user holds the bearer, so it ends once the user is out of the fight or out of reach. */
  hold: flagSchema,
  /** In a hold: the bearer goes along with the user, as when swallowed, or the user clings to the bearer. */
  together: z.enum(["carried", "clings"]).optional(),
  /** Its grade is added to any that the bearer has. */
  adds: flagSchema,
  /** It only lets features keep track of something, and is shown and told nowhere. */
  quiet: flagSchema,
  /** Someone beside the bearer may spend an action to end it. */
  rousable: flagSchema,
  /** Its passives hold for one of the bearer's weapons that is not magical yet, which the user picks. */
  oneWeapon: flagSchema,
  /** The bearer fights on the user's side. */
  controls: flagSchema,
  /** The bearer's HP maximum is so much higher meanwhile, or lower. A rise comes with as many HP. */
  maxHp: amountSchema.optional(),
  /** The bearer is so many sizes larger meanwhile, or smaller. */
  grows: z.int().min(-2).max(2).optional(),
});
