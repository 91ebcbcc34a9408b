// The parts that every kind of map file is checked with.
import { z } from "zod";
import { checkListLength } from "./limits";

const NOT_A_NUMBER = "should be a number";
const numberInQuotes = z.string().regex(/\d/, NOT_A_NUMBER).transform(Number);

export const number = z.union([z.number(), numberInQuotes], NOT_A_NUMBER).pipe(z.number(NOT_A_NUMBER));
export const length = number.pipe(z.number().positive("should be more than 0"));
export const point = z.object({ x: number, y: number }, "should be a point with an x and a y");
export const flag = z.union([z.boolean(), z.stringbool(), z.number()], "should be true or false");

export const listOf = <Item extends z.ZodType>(item: Item) => z.array(item, "should be a list");

/** A list that may be missing, and may have gaps. */
export const entriesOf = <Item extends z.ZodType>(item: Item) =>
  listOf(item.nullable())
    .nullish()
    .transform((entries) => (entries ?? []).filter((entry) => entry !== null));

/** For what a map can do without, and so is not refused over. */
export const ifSound = <Shape extends z.ZodType>(shape: Shape) =>
  shape
    .nullish()
    .catch(undefined)
    .transform((value) => value ?? undefined);

/** Lists are counted first, since checking millions of entries would take a while. */
export function parsedMap<Shape extends z.ZodObject>(
  shape: Shape,
  json: Record<string, unknown>,
): z.output<Shape> {
  for (const name of Object.keys(shape.shape)) checkListLength(name, json[name]);
  const file = shape.safeParse(json);
  if (file.success) return file.data;
  const [issue] = file.error.issues;
  throw new Error(`The map is damaged: ${z.core.toDotPath(issue?.path ?? [])} ${issue?.message}.`);
}
