import { isItem, type Path, valueAt } from "../../../../rules/engine/forms/form-values";
import { conditionFields } from "../../../../rules/engine/specials/condition-form";
import { marksOn } from "../../../../rules/engine/specials/conditions";
import { type Draft, Fields } from "../../forms";
import { campaign, state } from "../../store";
import { Button } from "../../ui";

const ENDING = ["ends", "rounds", "save", "difficulty"];
const MOST_OWN_OFFERED = 8;

/** A name, what it changes and how it ends, with the known conditions to start from. */
export function ConditionForm({ draft, path = [] }: { draft: Draft; path?: Path }) {
  const fields = conditionFields(state.value);
  const item = valueAt(draft.shown, path);
  const { kind, when, on, ends, rounds, name } = isItem(item) ? item : {};
  const known = [
    ...campaign.value.conditions.slice(0, MOST_OWN_OFFERED),
    ...marksOn(state.value).map(({ condition }) => ({ name: condition.label, ends, rounds })),
  ];
  return (
    <>
      <Fields fields={fields.filter(({ key }) => !ENDING.includes(key))} draft={draft} path={path} />
      <Fields fields={fields.filter(({ key }) => ENDING.includes(key))} draft={draft} path={path} />
      <fieldset class="chips" aria-label="Known conditions">
        {known.map((terms) => (
          <Button
            aria-pressed={terms.name === name}
            onClick={() => draft.choose(path, { kind, when, on, ...terms })}
          >
            {terms.name}
          </Button>
        ))}
      </fieldset>
    </>
  );
}
