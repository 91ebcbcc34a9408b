import { specialList } from "../../../rules/engine/specials/form";
import type { Profile } from "../../../rules/records/character";
import { library } from "../bestiary/library";
import { type Draft, Fields, ListEditor, OtherProblems } from "../forms";
import { state } from "../store";

/** The game's own form and the specials, with whatever its library has in stock for them. */
export function SheetSections({ draft }: { draft: Draft<Profile> }) {
  const form = state.value.game.sheetForm(state.value);
  const sections = library.value?.stocked(form, draft.valid.sheet) ?? form;
  return (
    <>
      <OtherProblems fields={sections.flatMap(({ fields }) => fields)} draft={draft} path={["sheet"]} />
      {sections.map(({ title, fields }) => (
        <section key={title} class="form-section" aria-label={title}>
          <h2 class="eyebrow">{title}</h2>
          <Fields fields={fields} draft={draft} path={["sheet"]} heading={title} />
        </section>
      ))}
      <section class="form-section" aria-label="Specials">
        <h2 class="eyebrow">Spells, potions and other specials</h2>
        <ListEditor
          list={specialList(state.value, "special", library.value?.specialsFor(draft.valid.sheet))}
          draft={draft}
          path={["specials"]}
        />
      </section>
    </>
  );
}
