import { z } from "zod";
import { idSchema } from "../records/shapes";

export const paperSizeSchema = z.enum(["A4", "Letter"]);
export type PaperSize = z.infer<typeof paperSizeSchema>;

export const printOrderSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("party") }),
  z.object({ kind: z.literal("character"), character: idSchema }),
  z.object({ kind: z.literal("blank") }),
  z.object({ kind: z.literal("foes") }),
  z.object({ kind: z.literal("reference") }),
]);
export type PrintOrder = z.infer<typeof printOrderSchema>;
