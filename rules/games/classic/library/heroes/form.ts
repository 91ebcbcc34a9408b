// A quick hero's choices as fields, and the reason for each total under its own.
import type { State } from "../../../../engine/core/state";
import { signed } from "../../../../engine/dice/dice";
import { describeAim, describeFeature, describeSteps } from "../../../../engine/features/sentences";
import { pathOf, valueAt } from "../../../../engine/forms/form-values";
import type { Field, FormSection } from "../../../../engine/forms/forms";
import type { Feature } from "../../../../records/features/feature";
import type { ClassicSheet } from "../../sheet";
import type { BuiltHero } from "./build";
import type { HeroChoice } from "./chooser";
import { HIGHEST_LEVEL } from "./classes";
import { builtFrom } from "./follow";
import { type Part, totalOf } from "./totals";

/** The totals beside the form have the whole of it. */
function inShort(state: State, feature: Feature): string {
  const steps = feature.kind === "spell" && feature.activity?.steps.length && feature.activity.steps;
  return steps
    ? [describeAim(feature), ...describeSteps(state, steps)].join(". ")
    : describeFeature(state, feature);
}

export function fieldFor(
  state: State,
  { profile }: BuiltHero,
  { id, label, options, value }: HeroChoice,
): Field {
  const feature = profile.features.find(({ name }) => name === value);
  const hint = options.find((each) => each.value === value)?.note ?? (feature && inShort(state, feature));
  return { kind: "select", key: `build.choices.${id}`, label, options, hint };
}

/** "Chain Mail 16, shield +2, typed +1". */
function describeParts(parts: Part[], own: unknown): string {
  const typed: Part = ["typed", typeof own === "number" ? own - totalOf(parts) : 0];
  return [...Map.groupBy([...parts, typed], ([label]) => label)]
    .map(([label, alike]): Part => [label, totalOf(alike)])
    .filter(([, value], index) => index === 0 || value !== 0)
    .map(([label, value], index) => `${label} ${index === 0 ? value : signed(value)}`)
    .join(", ");
}

export function heroForm(state: State, form: FormSection[], sheet: ClassicSheet): FormSection[] {
  const built = builtFrom(sheet);
  if (!built) return form;
  function explained(field: Field): Field {
    const parts = built?.reasons[field.key];
    if (field.key === "level" && field.kind === "number") return { ...field, min: 1, max: HIGHEST_LEVEL };
    if (!parts || field.kind !== "number") return field;
    return { ...field, stock: undefined, hint: describeParts(parts, valueAt(sheet, pathOf(field.key))) };
  }
  const choices = [...Map.groupBy(built.choices, ({ group }) => group)].map(([title, some]) => ({
    title,
    fields: some.map((each) => fieldFor(state, built, each)),
  }));
  return [...choices, ...form.map((section) => ({ ...section, fields: section.fields.map(explained) }))];
}
