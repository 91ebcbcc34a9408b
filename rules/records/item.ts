import { z } from "zod";
import { glowSchema } from "./light";
import { cellSchema, idSchema, nameSchema } from "./shapes";

/** A weapon or other thing that lies on the map until someone picks it up. */
export const itemSchema = z.object({
  id: idSchema,
  encounter: idSchema,
  at: cellSchema,
  name: nameSchema,
  icon: z.string().optional(),
  /** It burns where it lies, and lights whoever picks it up. */
  light: glowSchema.optional(),
  /** The character who let go of it. */
  owner: idSchema.optional(),
  /** The game's own account of a weapon. Without one it is a line of gear. */
  data: z.unknown().optional(),
});
export type Item = z.infer<typeof itemSchema>;
