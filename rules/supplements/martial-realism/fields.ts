import { capitalised } from "../../basics/words";
import type { State } from "../../engine/core/state";
import { optionsFrom } from "../../engine/dice/questions";
import type { Field } from "../../engine/forms/forms";
import { martialRules } from "./rule";
import { BOUNDS } from "./sheet";

export function modifierField(key: string, label: string): Field {
  return { kind: "number", key, label, signed: true, ...BOUNDS.modifier };
}

export const RANGE_FIELDS: Field[] = ["short", "medium", "long"].map((band) => ({
  kind: "number",
  key: `range.${band}`,
  label: `${capitalised(band)} range (ft)`,
  ...BOUNDS.feet,
}));

export const IN_MELEE = { key: "kind", oneOf: ["melee", "thrown"] };
export const AT_RANGE = { key: "kind", oneOf: ["thrown", "ranged"] };

export const WEAPON_KIND: Field = {
  kind: "select",
  key: "kind",
  label: "Kind",
  options: [
    { value: "melee", label: "Melee" },
    { value: "thrown", label: "Melee or thrown" },
    { value: "ranged", label: "Ranged" },
  ],
};

export const NATURAL: Field = {
  kind: "toggle",
  key: "natural",
  label: "Natural",
  hint: "Cannot be dropped.",
};

export const HEALTH_FIELDS: Field[] = [
  { kind: "number", key: "maxHp", label: "Max HP", ...BOUNDS.maxHp },
  { kind: "number", key: "hp", label: "HP now", hint: "Empty while unhurt.", optional: true, ...BOUNDS.hp },
  { kind: "toggle", key: "dead", label: "Dead" },
];

/** `more` is what else may be said of each resistance. */
export function resistanceList(types: readonly string[], more: Field[] = []): Field {
  const effects = optionsFrom(["resistant", "vulnerable", "immune"]);
  return {
    kind: "list",
    key: "resistances",
    label: "Resistances and weak spots",
    noun: "resistance",
    blank: { effect: "resistant", type: types[0], location: "anywhere" },
    summary: ({ effect, type, location, unlessMagical }) =>
      `${capitalised(String(effect))} to ${unlessMagical ? "nonmagical " : ""}${type}${location === "anywhere" ? "" : ` (${location})`}`,
    fields: [
      { kind: "select", key: "effect", label: "Effect", options: effects },
      { kind: "select", key: "type", label: "To", options: optionsFrom(types) },
      ...more,
      { kind: "toggle", key: "unlessMagical", label: "Magic gets past it" },
    ],
  };
}

/** What the rules in use add to the editor. */
export function additionsTo(state: State) {
  const forms = martialRules(state, "form").flatMap((rule) => rule.form);
  return {
    weapon: forms.flatMap(({ weapon = [] }) => weapon),
    attacks: forms.flatMap(({ attacks = [] }) => attacks),
    health: forms.flatMap(({ health = [] }) => health),
    sections: forms.flatMap(({ sections = [] }) => sections),
  };
}
