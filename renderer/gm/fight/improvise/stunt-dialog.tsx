import { signal } from "@preact/signals";
import { STUNT } from "../../../../rules/engine/features/actions";
import type { Feature } from "../../../../rules/records/features/feature";
import { featureSchema } from "../../../../rules/records/features/feature";
import { FeatureEditor } from "../../features";
import { FormDialog, useScratch } from "../../forms";
import { card } from "../card";
import { type Attempt, stuntInMaking } from "../card/stunt-in-making";

export const lastStunt = signal<Feature>();

export function tryStunt({ stunt, target }: Attempt): void {
  lastStunt.value = stunt;
  card.arm(STUNT, { stunt, ...(target && stunt.activity?.aim === "foe" && { target }) });
}

function close(): void {
  stuntInMaking.value = undefined;
}

export function StuntDialog({ stunt, target }: Attempt) {
  const draft = useScratch(stunt, featureSchema);

  function aim(): void {
    const made = draft.finish();
    if (!made) return;
    close();
    tryStunt({ stunt: made, target });
  }

  return (
    <FormDialog
      title={`A stunt by ${card.actor.value?.name}`}
      verb="Try it"
      startIn={2}
      onSubmit={aim}
      onClose={close}
    >
      <FeatureEditor
        value={draft.shown as Feature}
        onChange={(made) => draft.choose([], made)}
        kinds={["stunt"]}
      />
    </FormDialog>
  );
}
