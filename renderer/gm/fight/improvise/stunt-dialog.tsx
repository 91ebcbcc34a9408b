import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { itemsOf, valueAt } from "../../../../rules/engine/forms/form-values";
import type { Field } from "../../../../rules/engine/forms/forms";
import { STUNT } from "../../../../rules/engine/specials/actions";
import { specialFields } from "../../../../rules/engine/specials/form";
import { type Special, specialSchema } from "../../../../rules/records/special";
import { type Draft, Fields, FormDialog, useScratch } from "../../forms";
import { state } from "../../store";
import { Button } from "../../ui";
import { card } from "../card";
import { type Attempt, stuntInMaking } from "../card/stunt-in-making";
import { ConditionForm } from "./condition-form";

export const lastStunt = signal<Special>();

const TEST_KEYS = ["name", "test", "stat", "against", "difficulty", "range"];
const OUTCOME = ["outcomes", "0"];

export function tryStunt({ stunt, target }: Attempt): void {
  lastStunt.value = stunt;
  card.arm(STUNT, { stunt, ...(target && stunt.aim === "foe" && { target }) });
}

function close(): void {
  stuntInMaking.value = undefined;
}

/** The test and one outcome, which is all that most stunts have. */
function ShortForm({ fields, draft }: { fields: Field[]; draft: Draft }) {
  const ofOutcome = fields.flatMap((field) => (field.kind === "list" ? field.fields : []));
  const kind = String(valueAt(draft.shown, [...OUTCOME, "kind"]));
  const isCondition = kind === "condition";
  const shown = ofOutcome.filter(
    ({ key, shownWhen }) => key === "kind" || (!isCondition && shownWhen?.oneOf.includes(kind)),
  );
  return (
    <>
      <Fields fields={fields.filter(({ key }) => TEST_KEYS.includes(key))} draft={draft} />
      <h3 class="eyebrow">If it works</h3>
      <Fields fields={shown} draft={draft} path={OUTCOME} />
      {isCondition && <ConditionForm draft={draft} path={OUTCOME} />}
    </>
  );
}

export function StuntDialog({ stunt, target }: Attempt) {
  const draft = useScratch(stunt, specialSchema);
  const [isLong, setLong] = useState(itemsOf(stunt.outcomes).length !== 1);
  const fields = specialFields(state.value);

  function aim(): void {
    const made = draft.finish();
    if (!made) return;
    close();
    tryStunt({ stunt: made, target });
  }

  function showAll(): void {
    draft.finish();
    setLong(true);
  }

  const more = (
    <Button look="quiet" onClick={showAll}>
      Areas, cost and more outcomes
    </Button>
  );
  return (
    <FormDialog
      title={`A stunt by ${card.actor.value?.name}`}
      verb="Try it"
      startIn={2}
      aside={!isLong && more}
      onSubmit={aim}
      onClose={close}
    >
      {isLong ? <Fields fields={fields} draft={draft} /> : <ShortForm fields={fields} draft={draft} />}
    </FormDialog>
  );
}
