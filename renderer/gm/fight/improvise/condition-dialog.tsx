import { signal } from "@preact/signals";
import { conditionTermsSchema } from "../../../../rules/records/condition-terms";
import { FormDialog, useScratch } from "../../forms";
import { combatants, send } from "../../store";
import { nameOfAll } from "../card/subjects";
import { ConditionForm } from "./condition-form";

interface Making {
  tokens: string[];
  name: string;
}

export const conditionInMaking = signal<Making>();

function close(): void {
  conditionInMaking.value = undefined;
}

export function ConditionDialog({ tokens, name }: Making) {
  const draft = useScratch({ name, ends: "fight", rounds: 1 }, conditionTermsSchema);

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
      <ConditionForm draft={draft} />
    </FormDialog>
  );
}
