import { z } from "zod";

/** A value with a change made to every part of it that has the `wanted` schema. With no such part, the very same value. */
export function mapFields<Value, Field>(
  schema: z.ZodType<Value>,
  value: Value,
  wanted: z.ZodType<Field>,
  change: (field: Field) => Field,
): Value {
  function visit(shape: unknown, part: unknown): unknown {
    if (part === undefined) return part;
    if (shape === wanted) return change(part as Field);
    if (shape instanceof z.ZodOptional || shape instanceof z.ZodDefault) return visit(shape.unwrap(), part);
    if (shape instanceof z.ZodArray && Array.isArray(part)) {
      const items = part.map((each) => visit(shape.element, each));
      return items.every((item, index) => item === part[index]) ? part : items;
    }
    if (shape instanceof z.ZodObject && part instanceof Object) {
      const changed = Object.entries(part).flatMap(([key, before]) => {
        const after = visit(shape.shape[key], before);
        return after === before ? [] : [[key, after]];
      });
      return changed.length === 0 ? part : { ...part, ...Object.fromEntries(changed) };
    }
    return part;
  }
  return visit(schema, value) as Value;
}
