// The editor gives back whole words with one field changed, so what comes out is of the type that went in.
import { capitalised } from "../../../rules/basics/words";
import { contextFor } from "../../../rules/engine/features/sentences";
import type { Context } from "../../../rules/engine/features/sentences/words";
import type { Item } from "../../../rules/engine/forms/form-values";
import {
  type ConditionStep,
  FEATURE_KINDS,
  type Feature,
  type Step,
} from "../../../rules/records/features/feature";
import { state } from "../store";
import { TypedSlot } from "./typed-slot";
import { WordEditor } from "./word-editor";

interface Controlled<Value> {
  value: Value;
  onChange(value: Value): void;
}

export const editingContext = (names: Partial<Context> = {}): Context => ({
  ...contextFor(state.value),
  editing: true,
  ...names,
});

interface FeatureProps extends Controlled<Feature> {
  /** The kinds that it may be at this place. */
  kinds?: readonly (typeof FEATURE_KINDS)[number][];
}

export function FeatureEditor({ value, onChange, kinds = FEATURE_KINDS }: FeatureProps) {
  const { name, kind = "ability" } = value;
  const offered = [...new Set([...kinds, kind])];
  return (
    <div class="sentences">
      <div class="feature-head word-text">
        <TypedSlot
          slot={{ kind: "text", label: "Name" }}
          text={name}
          onChange={(typed) => onChange({ ...value, name: String(typed) })}
        />
        {offered.length > 1 && (
          <select
            aria-label="Kind"
            value={kind}
            onChange={({ currentTarget }) =>
              onChange({ ...value, kind: offered[currentTarget.selectedIndex] })
            }
          >
            {offered.map((each) => (
              <option key={each} value={each}>
                {capitalised(each)}
              </option>
            ))}
          </select>
        )}
      </div>
      <WordEditor
        family="feature"
        word={{ ...value }}
        context={editingContext()}
        onChange={(word) => onChange(word as Item & Feature)}
      />
    </div>
  );
}

/** `names` say what the sentence calls the user and the target. */
export function StepEditor<Value extends Step>({
  value,
  onChange,
  names,
}: Controlled<Value> & { names?: Partial<Context> }) {
  return (
    <div class="sentences">
      <WordEditor
        family="step"
        word={{ ...value }}
        context={editingContext(names)}
        onChange={(word) => onChange(word as Item & Value)}
      />
    </div>
  );
}

/** A condition that the GM puts on by hand, so that there is nobody in it but its bearer. */
export function ConditionEditor({
  bearer = "it",
  ...props
}: Controlled<ConditionStep> & { bearer?: string }) {
  return <StepEditor {...props} names={{ self: bearer, target: bearer, byHand: true }} />;
}
