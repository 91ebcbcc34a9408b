import { z } from "zod";
import { idSchema, pointSchema } from "../../records/shapes";

const message = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });

const place = z.int().min(0).max(999);

/**
 * All that a player can say. It holds no command: a seat makes those, for its own heroes alone and never forced.
 * Whatever changes the campaign names the id of what it answers, so a late or repeated message does nothing.
 */
export const playerMessageSchema = z.discriminatedUnion("type", [
  message("hero", { hero: idSchema }),
  message("tap", { at: pointSchema }),
  message("pick", { action: idSchema }),
  message("aim", { token: z.string().max(600) }),
  message("choose", { choice: idSchema, option: place }),
  message("cancel", {}),
  message("confirm", { id: z.int() }),
  message("next", { id: z.int() }),
  message("answer", { id: z.int(), option: place.optional(), typed: z.string().max(40).optional() }),
]);
export type PlayerMessage = z.infer<typeof playerMessageSchema>;
