import { z } from "zod";
import { conditionStepSchema, featuresSchema } from "./features/feature";
import { idSchema, nameSchema, sideSchema } from "./shapes";

export const settingValueSchema = z.union([z.number(), z.boolean(), z.string(), z.array(z.string())]);
export type SettingValue = z.infer<typeof settingValueSchema>;

export const MOST_OWN_CONDITIONS = 100;

export const campaignSchema = z.object({
  id: z.literal("campaign"),
  name: nameSchema,
  game: idSchema,
  /** The optional rules that are switched on, with exactly one turn order among them. */
  rules: z.array(idSchema),
  /** Only what the GM has changed from a rule's standard value. */
  settings: z.record(z.string(), settingValueSchema),
  diagonals: z.enum(["equal", "alternating"]),
  /** The sides that roll real dice and type them in. */
  typedDice: z.array(sideSchema),
  /** A typed number has the sheet's bonus counted in. Without this, it is as the game's players usually have it. */
  callsTotals: z.boolean().optional(),
  /** Character ids and the GM's seat, clockwise round the table. */
  seating: z.array(idSchema),
  /** The encounter that is open in the GM's window. */
  encounter: idSchema,
  day: z.int(),
  /** A foe's turn opens with a suggestion, unless this is false. */
  suggestions: z.boolean().optional(),
  /** Stunts that were kept as house rules, and are on everyone's list. */
  stunts: featuresSchema.default([]),
  /** The GM's own conditions that have been used, the latest first. */
  conditions: z.array(conditionStepSchema).max(MOST_OWN_CONDITIONS).default([]),
});
export type Campaign = z.infer<typeof campaignSchema>;

/** Kept apart from the campaign record, which would otherwise change with every roll. */
export const countersSchema = z.object({
  id: z.literal("counters"),
  generator: z.array(z.number()),
  nextId: z.int(),
});

/** The GM's own edition of one of a game's books of data. */
export const editionSchema = z.object({ id: idSchema, entries: z.array(z.unknown()) });
