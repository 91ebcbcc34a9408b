import type { z } from "zod";
import { Refusal } from "../../basics/refusal";

/** The value as the schema reads it, or a refusal that names the first field at fault. */
export function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.findLast((step) => typeof step === "string");
  throw new Refusal(field ? `The value for “${field}” does not fit. ${issue?.message}` : `${issue?.message}`);
}
