import { useMemo, useState } from "preact/hooks";
import type { Field } from "../../../rules/engine/forms/forms";
import { type Profile, profileSchema } from "../../../rules/records/character";
import { SheetSections } from "../characters/sheet-sections";
import { Totals } from "../characters/totals";
import { Fields, useDraft } from "../forms";
import { state } from "../store";
import { Segmented } from "../ui";

const NAME: Field = { kind: "text", key: "name", label: "Name" };

const VIEWS = [
  { value: "totals", label: "As read" },
  { value: "form", label: "Correct it" },
] as const;

/** The creature that a stat block makes: at a glance, or as a form. */
export function Outcome({ profile, onChange }: { profile: Profile; onChange(profile: Profile): void }) {
  const { game } = state.value;
  const [view, setView] = useState<(typeof VIEWS)[number]["value"]>("totals");
  const schema = useMemo(() => profileSchema.extend({ sheet: game.sheetSchema }), [game]);
  const draft = useDraft(profile, schema, async (corrected) => onChange(corrected));
  return (
    <section class="outcome" aria-label="Sheet">
      <div class="outcome-head">
        <Fields fields={[NAME]} draft={draft} />
        <Segmented label="Show" options={VIEWS} value={view} onChange={setView} />
      </div>
      {view === "form" ? (
        <SheetSections draft={draft} />
      ) : (
        <Totals of={{ ...draft.valid, id: "pasted", role: "bestiary", side: "foes", conditions: [] }} />
      )}
    </section>
  );
}
