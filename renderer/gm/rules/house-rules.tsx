import { useMemo } from "preact/hooks";
import type { State } from "../../../rules/engine/core/state";
import type { Field } from "../../../rules/engine/forms/forms";
import { campaignSchema } from "../../../rules/records/campaign";
import { ConditionList, Fields, useDraft } from "../forms";
import { campaign, send, state } from "../store";

const SCHEMA = campaignSchema.pick({ stunts: true, conditions: true });

function stuntsField({ game }: State): Field {
  const stock = game.combat.stock().filter(({ kind }) => kind === "stunt" || kind === "hazard");
  return {
    kind: "features",
    key: "stunts",
    label: "Stunts and hazards",
    noun: "stunt",
    stock,
    start: {
      activity: {
        aim: "foe",
        steps: [{ kind: "check", contest: true, stat: game.checks.stats[0]?.value, works: [] }],
      },
    },
    kinds: ["stunt", "hazard"],
  };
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
      <section class="form-section" aria-label="Stunts and hazards">
        <h2 class="eyebrow">Stunts and hazards</h2>
        <Fields fields={[stuntsField(state.value)]} draft={draft} heading="Stunts and hazards" />
      </section>
      <section class="form-section" aria-label="Conditions">
        <h2 class="eyebrow">Conditions</h2>
        <ConditionList draft={draft} path={["conditions"]} />
      </section>
    </div>
  );
}
