import { z } from "zod";
import { idSchema } from "../../records/shapes";

export const paperSizeSchema = z.enum(["A4", "Letter"]);
export type PaperSize = z.infer<typeof paperSizeSchema>;

export const readerSchema = z.enum(["players", "gm"]);
export type Reader = z.infer<typeof readerSchema>;

export const printOrderSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["party", "blank", "players-reference", "reference", "map", "miniatures"]) }),
  z.object({ kind: z.literal("character"), character: idSchema }),
  /** The forecast comes as sentences, since it is the GM's window that plays it. */
  z.object({ kind: z.literal("encounter"), forecast: z.array(z.string()).default([]) }),
  z.object({ kind: z.literal("story"), reader: readerSchema }),
]);
export type PrintOrder = z.infer<typeof printOrderSchema>;
