import { z } from "zod";
import { effectsShape, featuresSchema } from "./features/feature";
import { untilSchema } from "./features/terms";
import { glowSchema } from "./light";
import { idSchema, portraitSchema, sideSchema, sizeSchema, smallSchema } from "./shapes";

/** The use of a feature that something lasting comes from. */
export const originSchema = z.object({
  token: idSchema,
  feature: z.string(),
  /** That of any save that it calls for later. */
  difficulty: z.int().optional(),
  /** The level that it was cast at, and how far that is above its own. */
  slot: z.int().optional(),
  above: z.int().optional(),
  /** It is magic, though no spell. */
  magical: z.boolean().optional(),
  /** It lasts only while its maker concentrates on it. */
  concentration: z.boolean().optional(),
  /** Who has disadvantage on every save against it, and by what feature. */
  hindered: z.object({ token: idSchema, by: z.string() }).optional(),
});
export type Origin = z.infer<typeof originSchema>;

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
  expires: z.enum([
    "turn-end",
    "next-turn-start",
    "next-turn-end",
    "fight-end",
    "short-rest",
    "rest",
    "never",
  ]),
  /** It ends sooner, once this many more of the bearer's turns have begun and ended. */
  rounds: z.int().min(0).optional(),
  /** It ends sooner after so many short rests, of an hour each. */
  hours: z.int().min(1).optional(),
  until: untilSchema,
  /** It ends sooner on this save, made as each of the bearer's turns ends. */
  save: z.object({ stat: z.string(), difficulty: z.int() }).optional(),
  /** Its bearer may spend an action on one of these checks to end it. */
  escape: z.object({ stats: z.array(z.string()), difficulty: z.int() }).optional(),
  /** It lasts only while the token that it is `about` can act and has the bearer in reach. */
  hold: z.boolean().optional(),
  /** Which of the two goes along with the other, so that moving does not break the hold. */
  together: z.enum(["carried", "clings"]).optional(),
  /** What the bearer was before it changed its form, and whether the new form has HP of its own. */
  trueForm: z
    .object({
      size: sizeSchema,
      small: smallSchema.optional(),
      darkvision: z.int().optional(),
      portrait: portraitSchema,
      sheet: z.record(z.string(), z.unknown()),
      features: featuresSchema,
      formHp: z.boolean(),
    })
    .optional(),
  /** It neither ends with what the same use brought, nor ends that. */
  alone: z.boolean().optional(),
  /** Someone beside the bearer may spend an action to end it. */
  rousable: z.boolean().optional(),
  /** The side that the bearer fights on meanwhile. */
  side: sideSchema.optional(),
  /** What it has added to the HP maximum on the sheet, which is taken off again when it ends. */
  maxHp: z.int().optional(),
  /** The same, for steps of size. */
  grows: z.int().optional(),
  origin: originSchema.optional(),
  /** What it does, beyond what the rules say of a stock condition of its id. */
  ...effectsShape,
  grants: featuresSchema.optional(),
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
