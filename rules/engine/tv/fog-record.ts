import { z } from "zod";
import { idSchema } from "../records/shapes";

/** An encounter with fog has one of these, under its own id. */
export const fogSchema = z.object({ id: idSchema, mode: z.enum(["none", "hand", "sight"]) });
