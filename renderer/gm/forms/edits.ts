import type { z } from "zod";
import { type Path, startsWith, withValueAt } from "../../../rules/engine/forms/form-values";

/** One field's new value, not yet in the campaign. */
export interface Edit {
  path: Path;
  value: unknown;
}

export interface Review<Value> {
  /** What is saved, with every edit: what the fields show. */
  shown: unknown;
  /** What is saved, with the edits that fit. */
  valid: Value;
  fitting: Edit[];
  issues: z.core.$ZodIssue[];
}

function applied(saved: unknown, edits: readonly Edit[]): unknown {
  return edits.reduce((whole, { path, value }) => withValueAt(whole, path, value), saved);
}

/** An edit takes the place of earlier ones to the same field, or to anything inside it. */
export function withEdit(edits: readonly Edit[], edit: Edit): Edit[] {
  return [...edits.filter(({ path }) => !startsWith(path, edit.path)), edit];
}

/** Sorts the edits that fit from those that do not, so that one bad value holds up no other. */
export function review<Value>(saved: Value, edits: readonly Edit[], schema: z.ZodType<Value>): Review<Value> {
  if (edits.length === 0) return { shown: saved, valid: saved, fitting: [], issues: [] };
  const shown = applied(saved, edits);
  const whole = schema.safeParse(shown);
  if (whole.success) return { shown, valid: whole.data, fitting: [...edits], issues: [] };

  let valid = saved;
  const fitting: Edit[] = [];
  const unfit: Edit[] = [];
  for (const edit of edits) {
    const isInsideUnfit = unfit.some(({ path }) => startsWith(edit.path, path));
    const attempt = isInsideUnfit ? undefined : schema.safeParse(applied(saved, [...fitting, edit])).data;
    valid = attempt ?? valid;
    (attempt ? fitting : unfit).push(edit);
  }
  return { shown, valid, fitting, issues: whole.error.issues };
}
