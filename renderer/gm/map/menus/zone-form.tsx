import { valueAt } from "../../../../rules/engine/forms/form-values";
import type { Field } from "../../../../rules/engine/forms/forms";
import type { Feature } from "../../../../rules/records/features/feature";
import { ZONE_TRAITS, type ZoneTerms, zoneTermsSchema } from "../../../../rules/records/zone";
import { FeatureEditor } from "../../features";
import { Fields, FormDialog, useScratch } from "../../forms";

const LOOKS = Object.entries(ZONE_TRAITS).map(([value, { label }]) => ({ value, label }));

const OWN_FIELDS: Field[] = [
  { kind: "text", key: "name", label: "Name" },
  { kind: "select", key: "look", label: "Ground", options: LOOKS },
  { kind: "toggle", key: "secret", label: "A secret trap" },
];

const blankHazard = (name: string): Feature => ({
  name,
  kind: "hazard",
  activity: { aim: "self", steps: [] },
});

function termsOf({ feature, ...terms }: ZoneTerms): ZoneTerms {
  return feature?.activity?.steps.length ? { ...terms, feature: { ...feature, name: terms.name } } : terms;
}

interface Props {
  zone: ZoneTerms;
  onSave(zone: ZoneTerms): void;
  onClose(): void;
}

export function ZoneForm({ zone, onSave, onClose }: Props) {
  const draft = useScratch({ ...zone, feature: zone.feature ?? blankHazard(zone.name) }, zoneTermsSchema);

  function save(): void {
    const filled = draft.finish();
    if (!filled) return;
    onSave(termsOf(filled));
    onClose();
  }

  return (
    <FormDialog title="Zone or trap" verb="Done" startIn={0} onSubmit={save} onClose={onClose}>
      <Fields fields={OWN_FIELDS} draft={draft} />
      <h3 class="eyebrow">For whoever enters it or starts a turn in it</h3>
      <FeatureEditor
        value={valueAt(draft.shown, ["feature"]) as Feature}
        onChange={(feature) => draft.choose(["feature"], feature)}
        kinds={["hazard"]}
      />
    </FormDialog>
  );
}
