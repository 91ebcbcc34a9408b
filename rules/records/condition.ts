import { z } from "zod";
import { changesSchema } from "./condition-terms";
import { glowSchema } from "./light";
import { idSchema } from "./shapes";

/** A state that a rule puts on a character. Rules meet through conditions instead of importing each other. */
export const conditionSchema = z.object({
  id: idSchema,
  /** Switching this rule off removes the condition. Those of the base game name none. */
  rule: idSchema.optional(),
  label: z.string(),
  /** The badge on the token. Without one the condition is bookkeeping, and is shown nowhere. */
  icon: z.string().optional(),
  /** Shown to the GM but not on the TV. */
  secret: z.boolean().optional(),
  value: z.number().optional(),
  /** Tells apart conditions of one id, such as two types of persistent damage. */
  variant: z.string().optional(),
  /** The token it concerns: the one aimed at, or the one holding on. It ends when that token leaves. */
  about: idSchema.optional(),
  /** It counts only on this encounter’s map. One with `about` or `clock` counts only on that token’s. */
  encounter: idSchema.optional(),
  expires: z.enum(["turn-end", "next-turn-start", "next-turn-end", "fight-end", "rest", "never"]),
  /** It ends sooner, once this many more of the bearer's turns have begun and ended. */
  rounds: z.int().min(0).optional(),
  /** It ends sooner on this save, made as each of the bearer's turns ends. */
  save: z.object({ stat: z.string(), difficulty: z.int() }).optional(),
  changes: changesSchema.optional(),
  /** The bearer sheds this light. */
  light: glowSchema.optional(),
  /** The token whose turns `expires` counts, if not the bearer's. */
  clock: idSchema.optional(),
  /** The most feet that the bearer may move in a whole turn. */
  moveLimit: z.number().optional(),
  /** The bearer's next turn is lost, which uses the condition up. */
  losesTurn: z.boolean().optional(),
  /** Whatever else its rule needs to remember. */
  details: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
});
export type Condition = z.infer<typeof conditionSchema>;
