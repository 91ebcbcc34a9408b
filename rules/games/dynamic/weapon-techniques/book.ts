import data from "../../../../assets/dynamic/techniques.json" with { type: "json" };
import { lazy } from "../../../basics/lazy";
import { capitalised } from "../../../basics/words";
import { isOn } from "../../../engine/core/rules-on";
import type { State } from "../../../engine/core/state";
import { type Book, entriesOf } from "../../../engine/forms/book";
import { type Field, when } from "../../../engine/forms/forms";
import { CONDITIONS } from "../core/condition-list";
import { DAMAGE_TYPES, optionsOf } from "../terms";
import { COUNTED_WORDS, describeEffect, SIMPLE_WORDS, tableOf } from "./describe";
import {
  AMOUNT,
  COUNTED,
  effectSchema,
  RESISTED_BY,
  TECHNIQUE_GROUPS,
  type Technique,
  TIERS,
  techniquesSchema,
} from "./technique";

export const RULE = "weapon-techniques";

const KINDS = {
  ...COUNTED_WORDS,
  ...SIMPLE_WORDS,
  disarm: "disarm",
  condition: "condition",
  persistent: "persistent damage",
};
const kinds = Object.entries(KINDS).map(([value, words]) => ({ value, label: capitalised(words) }));

const effects: Field = {
  kind: "list",
  key: "effects",
  label: "Costs and effects",
  noun: "effect",
  fields: [
    { kind: "select", key: "kind", label: "Effect", options: kinds },
    {
      kind: "select",
      key: "condition",
      label: "Condition",
      options: optionsOf(CONDITIONS),
      ...when("kind", "condition"),
    },
    {
      kind: "number",
      key: "amount",
      label: "Amount",
      hint: "Distances are in cells.",
      signed: true,
      ...AMOUNT,
      ...when("kind", ...COUNTED, "condition"),
    },
    {
      kind: "select",
      key: "save",
      label: "Save",
      options: optionsOf(RESISTED_BY),
      ...when("kind", "condition", "disarm"),
    },
    { kind: "dice", key: "dice", label: "Dice", ...when("kind", "persistent") },
    {
      kind: "select",
      key: "type",
      label: "Damage type",
      options: optionsOf(DAMAGE_TYPES),
      ...when("kind", "persistent"),
    },
  ],
  blank: { kind: "accuracy", amount: 1, condition: "prone", save: "none", dice: "1d6", type: "bleed" },
  summary(item) {
    const effect = effectSchema.safeParse(item).data;
    return effect ? capitalised(describeEffect(effect)) : "Unfinished effect";
  },
};

export const techniqueBook: Book<Technique> = {
  id: "techniques",
  title: "Techniques",
  rule: RULE,
  schema: techniquesSchema,
  standard: lazy(() => techniquesSchema.parse(data)),
  form: {
    kind: "list",
    noun: "technique",
    fields: [
      { kind: "text", key: "name", label: "Name" },
      { kind: "select", key: "group", label: "Weapon group", options: optionsOf(TECHNIQUE_GROUPS) },
      { kind: "select", key: "tier", label: "Tier", options: optionsOf(TIERS) },
      effects,
    ],
    blank: {
      name: "New technique",
      group: "universal",
      tier: "expert",
      effects: [{ kind: "accuracy", amount: -2 }],
    },
    summary: ({ name, group, tier }) => `${name} (${group}, ${tier})`,
  },
  tabulate: (techniques) => [tableOf(techniques)],
};

/** A group's own techniques, or the universal ones. With the rule off there are none. */
export function techniquesOf(state: State, group: string): Technique[] {
  return isOn(state, RULE) ? entriesOf(state, techniqueBook).filter((each) => each.group === group) : [];
}
