import type { z } from "zod";
import type { Field } from "../../../../rules/engine/forms/forms";
import { specialFields } from "../../../../rules/engine/specials/form";
import { specialSchema } from "../../../../rules/records/special";
import { ZONE_TRAITS, type ZoneTerms, zoneSchema } from "../../../../rules/records/zone";
import { Fields, FormDialog, useScratch } from "../../forms";
import { state } from "../../store";

/** A zone and its special as one flat form. */
const formSchema = specialSchema.extend(zoneSchema.pick({ look: true, secret: true }).shape);

const LOOKS = Object.entries(ZONE_TRAITS).map(([value, { label }]) => ({ value, label }));

const OWN_FIELDS: Field[] = [
  { kind: "text", key: "name", label: "Name" },
  { kind: "select", key: "look", label: "Ground", options: LOOKS },
  { kind: "toggle", key: "secret", label: "A secret trap" },
];

/** The parts of a special that make sense with no user: by key, and for a choice the options that do. */
const PARTS: Record<string, string[]> = {
  uses: ["unlimited", "total"],
  count: [],
  test: ["none", "save"],
  against: [],
  difficulty: [],
  outcomes: [],
  note: [],
};

function narrowed(field: Field): Field[] {
  const kept = PARTS[field.key];
  if (!kept) return [];
  if (field.kind !== "select" || kept.length === 0) return [field];
  return [{ ...field, options: field.options.filter(({ value }) => kept.includes(value)) }];
}

function termsOf({ look, secret, ...special }: z.infer<typeof formSchema>): ZoneTerms {
  const doesSomething = special.outcomes.length > 0 || special.note !== "" || special.test !== "none";
  return { name: special.name, look, secret, ...(doesSomething && { special }) };
}

interface Props {
  zone: ZoneTerms;
  onSave(zone: ZoneTerms): void;
  onClose(): void;
}

export function ZoneForm({ zone: { name, look, secret, special }, onSave, onClose }: Props) {
  const draft = useScratch(
    formSchema.parse({ kind: "hazard", aim: "self", ...special, name, look, secret }),
    formSchema,
  );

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
      <Fields fields={specialFields(state.value).flatMap(narrowed)} draft={draft} />
    </FormDialog>
  );
}
