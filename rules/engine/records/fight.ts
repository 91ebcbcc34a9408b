import { z } from "zod";
import { conditionSchema } from "./condition";
import { idSchema } from "./shapes";

/** A token's place in the round. Higher ranks go first, and equal ranks share a turn. */
const placeSchema = z.object({ token: idSchema, rank: z.number(), label: z.string() });
export type Place = z.infer<typeof placeSchema>;

const effectSchema = z.union([
  z.object({ target: idSchema, condition: conditionSchema }),
  /** `harm` is the game's own account of a blow; `label` sums it up while it waits. */
  z.object({ target: idSchema, harm: z.unknown(), label: z.string() }),
]);
export type Effect = z.infer<typeof effectSchema>;

export const declarationSchema = z.object({ token: idSchema, action: idSchema, target: idSchema.optional() });
export type Declaration = z.infer<typeof declarationSchema>;

/** An encounter has one of these, under its own id, while a fight is on. */
export const fightSchema = z.object({
  id: idSchema,
  round: z.int(),
  places: z.array(placeSchema),
  /** "open" waits to hear who goes first; "declare" collects a side's actions before any is resolved. */
  stage: z.enum(["open", "declare", "act"]),
  /** The rank whose turn it is. */
  rank: z.number().optional(),
  /** The tokens of that rank whose turns have begun and not ended. The first has the spotlight. */
  acting: z.array(idSchema),
  declarations: z.array(declarationSchema),
  /** What those acting at once have done to each other, waiting for their count to end. */
  held: z.array(effectSchema),
  /** The seat that starts each round, when turns go round the table. */
  firstSeat: idSchema.optional(),
});
export type Fight = z.infer<typeof fightSchema>;
