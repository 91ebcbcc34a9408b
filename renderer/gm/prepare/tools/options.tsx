import type { Signal } from "@preact/signals";
import { Minus, Plus } from "lucide-preact";
import { capitalised } from "../../../../rules/basics/words";
import { signed } from "../../../../rules/engine/dice/dice";
import { FEET_PER_CELL, LIGHT_LEVELS } from "../../../../rules/geometry";
import { MOST_GROUND_FEET } from "../../../../rules/records/encounter";
import { IconButton, Segmented } from "../../ui";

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

/** In cells. */
export const BrushWidth = ({ of }: { of: Signal<number> }) => (
  <div class="row">
    <span class="grow">Brush</span>
    <Choice label="Brush width" of={of} among={[1, 2, 3, 5]} name={inFeet} />
  </div>
);

export const BRIGHTEST_FIRST = LIGHT_LEVELS.toReversed();

export const LIGHT_OPTIONS = BRIGHTEST_FIRST.map((value) => ({ value, label: capitalised(value) }));

export function HeightStepper({ feet, onChange }: { feet: number; onChange(feet: number): void }) {
  const step = (by: number) => ({
    look: "plain" as const,
    disabled: Math.abs(feet + by) > MOST_GROUND_FEET,
    onClick: () => onChange(feet + by),
  });
  return (
    <div class="row">
      <span class="grow">Height: {feet === 0 ? 0 : signed(feet)} ft</span>
      <IconButton label="Lower ground" icon={Minus} {...step(-FEET_PER_CELL)} />
      <IconButton label="Higher ground" icon={Plus} {...step(FEET_PER_CELL)} />
    </div>
  );
}
