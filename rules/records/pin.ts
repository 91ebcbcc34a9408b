import { z } from "zod";
import { idSchema, notesSchema, pointSchema } from "./shapes";

/** The GM's note on a place. It is never sent to the TV. */
export const pinSchema = z.object({ id: idSchema, encounter: idSchema, at: pointSchema, text: notesSchema });
export type Pin = z.infer<typeof pinSchema>;
