import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { z } from "zod";
import type { Path } from "../../../rules/engine/forms/form-values";
import { useSavingInPauses } from "../typing";
import { warn } from "../ui";
import { campaignIdentity, saveTyped } from "../unsaved";
import { type Edit, type Review, review, withEdit } from "./edits";

export interface Draft<Value = unknown> extends Review<Value> {
  /** For each keystroke: it shows at once, and is saved by `commit`. */
  type(path: Path, value: unknown): void;
  /** For each keystroke of long text, which is also saved whenever the typing pauses. */
  write(path: Path, value: unknown): void;
  /** For a click, which is a finished edit by itself. */
  choose(path: Path, value: unknown): void;
  commit(): void;
}

/**
 * Edits something of the campaign's without a Save button. What is typed is saved as one step when its field
 * or the form is left, and stays in its field until then. Give the component a `key` for the thing that it edits.
 */
export function useDraft<Value>(
  saved: Value,
  schema: z.ZodType<Value>,
  save: (value: Value) => Promise<unknown>,
): Draft<Value> {
  const edits = useSignal<readonly Edit[]>([]);
  /** For each edit that has been sent, whether the file took it. */
  const sent = useRef(new WeakMap<Edit, Promise<boolean>>());
  const campaign = useMemo(campaignIdentity, []);
  const saving = useRef(0);
  const latest = useRef({ saved, schema, save });
  latest.current = { saved, schema, save };

  const reviewNow = () => review(latest.current.saved, edits.peek(), latest.current.schema);

  function type(path: Path, value: unknown): void {
    edits.value = withEdit(edits.peek(), { path, value });
  }

  async function send(valid: Value, fitting: Edit[]): Promise<boolean> {
    const isUnchanged = !saving.current && JSON.stringify(valid) === JSON.stringify(latest.current.saved);
    saving.current += 1;
    const saveIfChanged = async () => isUnchanged || latest.current.save(valid);
    const isSaved = await saveTyped(edits, campaign, saveIfChanged, () => void commit());
    saving.current -= 1;
    if (!isSaved) for (const edit of fitting) sent.current.delete(edit);
    return isSaved;
  }

  /** Resolves to the edits that need not be shown any longer. */
  async function saveSoFar(): Promise<Edit[]> {
    const { valid, fitting } = reviewNow();
    if (!fitting.every((edit) => sent.current.has(edit))) {
      const sending = send(valid, fitting);
      for (const edit of fitting) sent.current.set(edit, sending);
    }
    const areSaved = await Promise.all(fitting.map((edit) => sent.current.get(edit)));
    return fitting.filter((_, index) => areSaved[index]);
  }

  async function commit(): Promise<void> {
    const done = await saveSoFar();
    if (done.length > 0) edits.value = edits.peek().filter((edit) => !done.includes(edit));
  }

  const saveInPause = useSavingInPauses(() => void saveSoFar());

  function write(path: Path, value: unknown): void {
    type(path, value);
    saveInPause();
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
  return { ...reviewed, type, write, choose, commit };
}
