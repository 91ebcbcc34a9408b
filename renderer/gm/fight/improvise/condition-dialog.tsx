import { signal } from "@preact/signals";
import type { ConditionStep } from "../../../../rules/records/features/feature";
import { conditionStepSchema } from "../../../../rules/records/features/feature";
import { ConditionEditor } from "../../features";
import { FormDialog, useScratch } from "../../forms";
import { combatants, send } from "../../store";
import { nameOfAll } from "../card/subjects";

interface Making {
  tokens: string[];
  name: string;
}

export const conditionInMaking = signal<Making>();

function close(): void {
  conditionInMaking.value = undefined;
}

export function ConditionDialog({ tokens, name }: Making) {
  const draft = useScratch<ConditionStep>({ kind: "condition", name }, conditionStepSchema);

  async function putOn(): Promise<void> {
    const terms = draft.finish();
    if (terms && (await send({ type: "putCondition", tokens, terms }))) close();
  }

  const who = nameOfAll(combatants.value.filter(({ id }) => tokens.includes(id)));
  return (
    <FormDialog
      title={`A condition for ${who}`}
      verb="Put it on"
      startIn={name ? 1 : 0}
      onSubmit={putOn}
      onClose={close}
    >
      <ConditionEditor
        value={draft.shown as ConditionStep}
        onChange={(step) => draft.choose([], step)}
        bearer={who}
      />
    </FormDialog>
  );
}
