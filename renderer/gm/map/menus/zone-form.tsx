import type { Field } from "../../../../rules/engine/forms/forms";
import type { Activity, Feature } from "../../../../rules/records/features/feature";
import { USES, within } from "../../../../rules/records/features/terms";
import { ZONE_TRAITS, type ZoneTerms, zoneTermsSchema } from "../../../../rules/records/zone";
import { ZoneEditor } from "../../features";
import { Fields, FormDialog, InDraft, useScratch } from "../../forms";

const formSchema = zoneTermsSchema.extend({ times: within(USES).optional() });

const LOOKS = Object.entries(ZONE_TRAITS).map(([value, { label }]) => ({ value, label }));

const OWN_FIELDS: Field[] = [
  { kind: "text", key: "name", label: "Name" },
  { kind: "select", key: "look", label: "Ground", options: LOOKS },
  { kind: "toggle", key: "secret", label: "A secret trap" },
  {
    kind: "number",
    key: "times",
    label: "Times it works",
    hint: "Empty for no limit.",
    optional: true,
    ...USES,
  },
];

const BLANK: Feature = { name: "Hazard", kind: "hazard", activity: { aim: "self", steps: [] } };

function termsOf({ feature, times, ...terms }: ZoneTerms & { times?: number }): ZoneTerms {
  if (!feature?.activity?.steps.length) return terms;
  const uses = times === undefined ? undefined : { count: times, refill: "never" as const };
  return { ...terms, feature: { ...feature, name: terms.name || feature.name, uses } };
}

interface Props {
  zone: ZoneTerms;
  onSave(zone: ZoneTerms): void;
  onClose(): void;
}

export function ZoneForm({ zone, onSave, onClose }: Props) {
  const draft = useScratch(
    { ...zone, feature: zone.feature ?? BLANK, times: zone.feature?.uses?.count },
    formSchema,
  );

  function save(): void {
    const filled = draft.finish();
    if (!filled) return;
    onSave(termsOf(filled));
    onClose();
  }

  return (
    <FormDialog title="Zone or trap" verb="Done" onSubmit={save} onClose={onClose}>
      <Fields fields={OWN_FIELDS} draft={draft} />
      <h3 class="eyebrow">For whoever enters it or starts a turn in it</h3>
      <InDraft<Activity> draft={draft} path={["feature", "activity"]}>
        {(activity, onChange) => <ZoneEditor value={activity} onChange={onChange} />}
      </InDraft>
    </FormDialog>
  );
}
