import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Field } from "../../../rules/engine/forms/forms";
import type { Profile } from "../../../rules/records/character";
import type { Feature } from "../../../rules/records/features/feature";
import { library } from "../bestiary/library";
import { type Draft, Fields, OtherProblems } from "../forms";
import { state } from "../store";

const game = computed(() => state.value.game);

const featuresField = computed((): Field => {
  const all = [...(library.value?.features() ?? []), ...game.value.combat.stock()];
  const isOwn = ({ kind, name }: Feature, index: number) =>
    kind !== "stunt" && kind !== "hazard" && all.findIndex((each) => each.name === name) === index;
  return {
    kind: "features",
    key: "features",
    label: "Features",
    noun: "feature",
    stock: all.filter(isOwn),
    kinds: ["ability", "spell", "item"],
  };
});

/** The game's own form and the features, with whatever its library has in stock for them. */
export function SheetSections({ draft }: { draft: Draft<Profile> }) {
  const form = state.value.game.sheetForm(state.value);
  const { sheet } = draft.valid;
  const sections = useMemo(
    () => library.value?.heroes.form(state.value, library.value.stocked(form, sheet), sheet) ?? form,
    [library.value, state.value, sheet],
  );
  return (
    <>
      <OtherProblems fields={sections.flatMap(({ fields }) => fields)} draft={draft} path={["sheet"]} />
      {sections.map(({ title, fields }) => (
        <section key={title} class="form-section" aria-label={title}>
          <h2 class="eyebrow">{title}</h2>
          <Fields fields={fields} draft={draft} path={["sheet"]} heading={title} />
        </section>
      ))}
      <section class="form-section" aria-label="Features">
        <h2 class="eyebrow">Features</h2>
        <Fields fields={[featuresField.value]} draft={draft} heading="Features" />
      </section>
    </>
  );
}
