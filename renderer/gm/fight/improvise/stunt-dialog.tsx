import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { STUNT } from "../../../../rules/engine/features/actions";
import { type Feature, featureSchema } from "../../../../rules/records/features/feature";
import { FeatureEditor, FeatureName } from "../../features";
import { FormDialog, InDraft, useScratch } from "../../forms";
import { combatants } from "../../store";
import { Button } from "../../ui";
import { card } from "../card";
import { arm } from "../card/picking";
import { type Attempt, stuntInMaking } from "../card/stunt-in-making";
import { withBlankEffect, withoutBlankEffect } from "./blank-effect";
import { onlyCheckOf, StuntSentence, withOutcomes } from "./stunt-sentence";

export const lastStunt = signal<Feature>();

export function tryStunt({ stunt, target }: Attempt): void {
  lastStunt.value = stunt;
  arm(card, STUNT, { stunt, ...(target && stunt.activity?.aim === "foe" && { target }) });
}

function close(): void {
  stuntInMaking.value = undefined;
}

export function StuntDialog({ stunt, target }: Attempt) {
  const draft = useScratch(
    withOutcomes(stunt, (step) => withBlankEffect(step)),
    featureSchema,
  );
  const [isLong, setLong] = useState(!onlyCheckOf(stunt));
  const user = card.actor.value?.name;

  function aim(): void {
    const made = draft.finish();
    if (!made) return;
    close();
    tryStunt({ stunt: withOutcomes(made, withoutBlankEffect), target });
  }

  function editor(value: Feature, onChange: (value: Feature) => void) {
    const [check, { activity }] = [onlyCheckOf(value), value];
    if (isLong || !check || !activity)
      return <FeatureEditor value={value} kinds={["stunt"]} onChange={onChange} />;
    return (
      <div class="stack">
        <FeatureName value={value} kinds={["stunt"]} onChange={onChange} />
        <StuntSentence
          check={check}
          user={user}
          target={combatants.value.find(({ id }) => id === target)?.name}
          onChange={(next) => onChange({ ...value, activity: { ...activity, steps: [next] } })}
        />
      </div>
    );
  }

  const more = (
    <Button look="quiet" onClick={() => setLong(true)}>
      Saves, areas and more outcomes
    </Button>
  );
  return (
    <FormDialog
      title={`A stunt by ${user}`}
      verb="Try it"
      startIn="Condition"
      aside={!isLong && more}
      onSubmit={aim}
      onClose={close}
    >
      <InDraft draft={draft} path={[]}>
        {editor}
      </InDraft>
    </FormDialog>
  );
}
