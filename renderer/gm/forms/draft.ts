import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { z } from "zod";
import type { Path } from "../../../rules/engine/forms/form-values";
import { warn } from "../ui";
import { type Edit, type Review, review, withEdit } from "./edits";

export interface Draft<Value = unknown> extends Review<Value> {
  /** For each keystroke: it shows at once, and is saved by `commit`. */
  type(path: Path, value: unknown): void;
  /** For a click, which is a finished edit by itself. */
  choose(path: Path, value: unknown): void;
  commit(): void;
}

/**
 * Edits something of the campaign's without a Save button. What is typed is saved as one step when its field
 * or the form is left. Give the component a `key` for the thing that it edits.
 */
export function useDraft<Value>(
  saved: Value,
  schema: z.ZodType<Value>,
  save: (value: Value) => Promise<unknown>,
): Draft<Value> {
  const edits = useSignal<readonly Edit[]>([]);
  const sent = useRef(new WeakSet<Edit>());
  const saving = useRef(0);
  const latest = useRef({ saved, schema, save });
  latest.current = { saved, schema, save };

  const reviewNow = () => review(latest.current.saved, edits.peek(), latest.current.schema);

  function type(path: Path, value: unknown): void {
    edits.value = withEdit(edits.peek(), { path, value });
  }

  async function commit(): Promise<void> {
    const { valid, fitting } = reviewNow();
    if (fitting.every((edit) => sent.current.has(edit))) return;
    for (const edit of fitting) sent.current.add(edit);
    const isUnchanged = !saving.current && JSON.stringify(valid) === JSON.stringify(latest.current.saved);
    if (!isUnchanged) {
      saving.current += 1;
      await latest.current.save(valid);
      saving.current -= 1;
    }
    edits.value = edits.peek().filter((edit) => !fitting.includes(edit));
  }

  function choose(path: Path, value: unknown): void {
    type(path, value);
    void commit();
  }

  useLayoutEffect(() => {
    return () => {
      void commit();
      if (reviewNow().issues.length > 0) warn("A value that did not fit was not kept.");
    };
  }, []);

  const reviewed = useMemo(() => review(saved, edits.value, schema), [saved, edits.value, schema]);
  return { ...reviewed, type, choose, commit };
}
