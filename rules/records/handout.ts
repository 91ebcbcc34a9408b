import { z } from "zod";
import { idSchema, nameSchema, pictureSchema } from "./shapes";

/** As much as fits on a TV and can still be read from across a room. */
export const MOST_HANDOUT_LETTERS = 1_200;

/** A picture or a few lines, kept to show to the players. Only the GM sees its name. */
export const handoutSchema = z.object({
  id: idSchema,
  name: nameSchema,
  text: z
    .string()
    .trim()
    .max(MOST_HANDOUT_LETTERS, `A handout holds at most ${MOST_HANDOUT_LETTERS} letters.`)
    .default(""),
  picture: pictureSchema.optional(),
});
export type Handout = z.infer<typeof handoutSchema>;
