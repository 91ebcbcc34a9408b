import { z } from "zod";

export const CHANGE = { min: -20, max: 20 };
export const SPEED_CHANGE = { min: -500, max: 500 };
export const ROUNDS = { min: 1, max: 1_000 };
export const DIFFICULTY = { min: 0, max: 99 };

export const within = ({ min, max }: { min: number; max: number }) => z.int().min(min).max(max);
export const termSchema = z.string().trim().max(200);

/** What a condition does to its bearer, in terms that every game has. */
export const changesSchema = z.object({
  toHit: within(CHANGE).optional(),
  /** To attacks and checks alike, but not to saves. */
  actions: within(CHANGE).optional(),
  defense: within(CHANGE).optional(),
  /** In feet. */
  speed: within(SPEED_CHANGE).optional(),
  /** Dice of damage as each of the bearer's turns ends. */
  damage: termSchema.optional(),
  damageType: termSchema.optional(),
  losesTurns: z.boolean().optional(),
});
export type Changes = z.infer<typeof changesSchema>;

const ENDS = ["rounds", "save", "fight", "rest", "never"] as const;

/** A condition as the GM describes it. With the name of a stock condition it is that one, with this end. */
export const conditionTermsSchema = changesSchema.extend({
  name: termSchema.min(1, "A condition needs a name."),
  /** For a stock condition that has grades. */
  value: z.int().min(1).max(99).optional(),
  ends: z.enum(ENDS).default("fight"),
  rounds: within(ROUNDS).default(1),
  /** Without these, a special's own save and difficulty, or else the game's usual ones. */
  save: termSchema.optional(),
  difficulty: within(DIFFICULTY).optional(),
});
export type ConditionTerms = z.infer<typeof conditionTermsSchema>;
