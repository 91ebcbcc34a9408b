import type { Signal } from "@preact/signals";
import { capitalised } from "../../../../rules/engine/words";
import { FEET_PER_CELL } from "../../../../rules/geometry";
import { Segmented } from "../../ui";

interface ChoiceProps<Value> {
  label: string;
  of: Signal<Value>;
  among: readonly Value[];
  name?(value: Value): string;
}

/** One of a tool's settings. */
export function Choice<Value extends string | number>({ label, of, among, name }: ChoiceProps<Value>) {
  const options = among.map((value) => ({ value, label: name?.(value) ?? capitalised(String(value)) }));
  return (
    <div class={among.length > 5 ? "choice-grid" : "stack"}>
      <Segmented
        label={label}
        value={of.value}
        options={options}
        onChange={(value) => {
          of.value = value;
        }}
      />
    </div>
  );
}

export const inFeet = (cells: number): string => `${cells * FEET_PER_CELL} ft`;
