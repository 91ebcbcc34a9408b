import { useSignal } from "@preact/signals";
import type { z } from "zod";
import { type Path, withValueAt } from "../../../rules/engine/forms/form-values";
import type { Draft } from "./draft";

export interface Scratch<Value> extends Draft<Value | undefined> {
  /** The finished value. If there is none, the form shows what is wrong from here on. */
  finish(): Value | undefined;
}

/** A form's value that is in no campaign yet, and may start out unfinished. */
export function useScratch<Value>(start: unknown, schema: z.ZodType<Value>): Scratch<Value> {
  const shown = useSignal(start);
  const edited = useSignal<Path>([]);
  const insisted = useSignal(false);
  const { data, error } = schema.safeParse(shown.value);

  function type(path: Path, value: unknown): void {
    shown.value = withValueAt(shown.peek(), path, value);
    edited.value = path;
  }

  return {
    shown: shown.value,
    valid: data,
    fitting: [{ path: edited.value, value: undefined }],
    issues: insisted.value ? (error?.issues ?? []) : [],
    type,
    write: type,
    choose: type,
    commit() {},
    finish() {
      insisted.value = true;
      return schema.safeParse(shown.peek()).data;
    },
  };
}
