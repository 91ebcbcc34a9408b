import { z } from "zod";
import { idSchema, pointSchema } from "../../records/shapes";

export const paperSizeSchema = z.enum(["A4", "Letter"]);
export type PaperSize = z.infer<typeof paperSizeSchema>;

export const readerSchema = z.enum(["players", "gm"]);
export type Reader = z.infer<typeof readerSchema>;

const mapOrderSchema = z.object({
  kind: z.literal("map"),
  /** In map units. Without it the whole map is printed. */
  part: pointSchema.extend({ width: z.number().positive(), height: z.number().positive() }).optional(),
  littleInk: z.boolean().optional(),
});
export type MapOrder = z.infer<typeof mapOrderSchema>;

export const printOrderSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["party", "blank", "players-reference", "reference", "miniatures"]) }),
  mapOrderSchema,
  z.object({ kind: z.literal("character"), character: idSchema }),
  /** The forecast comes as sentences, since it is the GM's window that plays it. */
  z.object({ kind: z.literal("encounter"), forecast: z.array(z.string()).default([]) }),
  z.object({ kind: z.literal("story"), reader: readerSchema }),
]);
export type PrintOrder = z.infer<typeof printOrderSchema>;
