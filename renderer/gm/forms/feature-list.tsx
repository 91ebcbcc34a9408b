import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { describeEffects, describeFeature } from "../../../rules/engine/features/sentences";
import { type Item, isItem, type Path, valueAt } from "../../../rules/engine/forms/form-values";
import type { FeaturesField } from "../../../rules/engine/forms/forms";
import type { ConditionStep, Feature } from "../../../rules/records/features/feature";
import { ConditionEditor, FeatureEditor } from "../features";
import { state } from "../store";
import { warn } from "../ui";
import type { Draft } from "./draft";
import { ListControl } from "./list-control";
import { PasteFeature } from "./paste-feature";
import { Problem } from "./problems";

interface Place {
  draft: Draft;
  path: Path;
}

/** Ties an editor of sentences to a place in a draft. What is typed is saved when its field is left. */
export function InDraft<Value>({
  draft,
  path,
  apartFrom,
  children,
}: Place & {
  apartFrom?: Path[];
  children(value: Value, onChange: (value: Value) => void): ComponentChildren;
}) {
  function change(value: Value): void {
    if (document.activeElement?.matches("textarea")) draft.write(path, value);
    else if (document.activeElement?.matches("input:not([type=search])")) draft.type(path, value);
    else draft.choose(path, value);
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears of what the fields inside it do.
    <div onFocusOut={draft.commit} onKeyDown={({ key }) => key === "Enter" && draft.commit()}>
      {children(valueAt(draft.shown, path) as Value, change)}
      <Problem draft={draft} path={path} apartFrom={apartFrom} />
    </div>
  );
}

/** Describing a long stock takes a while, so each waits until its menu is open. */
function stockOf(features: readonly Feature[]) {
  return features.map((feature) => {
    let note: string | undefined;
    return {
      label: feature.name,
      item: { ...feature },
      get note() {
        note ??= describeFeature(state.peek(), feature);
        return note;
      },
    };
  });
}

async function featureIn(text: string, sheet: Item, isOnWeapon = false): Promise<Item> {
  const { readPastedFeature } = await import("../../../rules/importers/stat-blocks/pasted-feature");
  return { ...readPastedFeature(text, sheet, isOnWeapon) };
}

/** A list of features, each folded to its name and its sentences. */
export function FeatureList({ field, ...place }: Place & { field: FeaturesField }) {
  const { noun, kinds, stock = [], start, onWeapon } = field;
  const [kind] = kinds ?? [];
  // Prose is read for a creature’s own features, and not for stunts or hazards.
  const sheet = valueAt(place.draft.valid, ["sheet"]);
  const readsProse = state.value.game.readsStatBlocks;
  const list = {
    noun,
    blank: { name: `New ${noun}`, ...(kind && kind !== "ability" && { kind }), ...start },
    stock: useMemo(() => (stock.length > 0 ? stockOf(stock) : undefined), [stock]),
    summary: ({ name }: Item) => String(name),
  };
  return (
    <ListControl
      list={list}
      adder={(add) =>
        readsProse &&
        isItem(sheet) && (
          <PasteFeature onRead={(text) => void featureIn(text, sheet, onWeapon).then(add, warn)} />
        )
      }
      noteOn={(item) => describeFeature(state.value, { ...item, name: String(item.name) })}
      {...place}
    >
      {(path) => (
        <InDraft<Feature> draft={place.draft} path={path}>
          {(value, onChange) => (
            <FeatureEditor value={value} kinds={kinds} onWeapon={onWeapon} onChange={onChange} />
          )}
        </InDraft>
      )}
    </ListControl>
  );
}

const CONDITIONS = {
  noun: "condition",
  blank: { kind: "condition", name: "New condition" },
  summary: ({ name }: Item) => String(name),
};

/** The GM's own conditions. */
export function ConditionList(place: Place) {
  return (
    <ListControl list={CONDITIONS} noteOn={(item) => describeEffects(state.value, item)} {...place}>
      {(path) => (
        <InDraft<ConditionStep> draft={place.draft} path={path}>
          {(value, onChange) => <ConditionEditor value={value} onChange={onChange} />}
        </InDraft>
      )}
    </ListControl>
  );
}
