import { useMemo } from "preact/hooks";
import type { State } from "../../../rules/engine/core/state";
import type { FormSection } from "../../../rules/engine/forms/forms";
import { conditionList } from "../../../rules/engine/specials/condition-form";
import { specialList } from "../../../rules/engine/specials/form";
import { campaignSchema } from "../../../rules/records/campaign";
import { Fields, useDraft } from "../forms";
import { campaign, send, state } from "../store";

const SCHEMA = campaignSchema.pick({ stunts: true, conditions: true });

function sectionsOf(now: State): FormSection[] {
  return [
    {
      title: "Stunts and hazards",
      fields: [{ ...specialList(now, "stunt"), key: "stunts", label: "Stunts and hazards" }],
    },
    { title: "Conditions", fields: [{ ...conditionList(now), key: "conditions", label: "Conditions" }] },
  ];
}

/** The stunts that the GM has kept, and the conditions that the GM has made. */
export function HouseRules() {
  const { stunts, conditions } = campaign.value;
  const saved = useMemo(() => ({ stunts, conditions }), [stunts, conditions]);
  const draft = useDraft(saved, SCHEMA, (edited) => send({ type: "editHouseRules", ...edited }));
  return (
    <div class="form-pane">
      <div class="pane-head">
        <h2>House rules</h2>
        <p class="muted">
          These are on everyone’s list on the Fight screen. A stunt that you keep there, or a condition that
          you make, comes here.
        </p>
      </div>
      {sectionsOf(state.value).map(({ title, fields }) => (
        <section key={title} class="form-section" aria-label={title}>
          <h2 class="eyebrow">{title}</h2>
          <Fields fields={fields} draft={draft} heading={title} />
        </section>
      ))}
    </div>
  );
}
