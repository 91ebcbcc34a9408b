import { z } from "zod";
import data from "../../../../assets/dynamic/techniques.json" with { type: "json" };
import { getOrCreate } from "../../../basics/get-or-create";
import { lazy } from "../../../basics/lazy";
import { capitalised } from "../../../basics/words";
import { type Book, entriesOf } from "../../../engine/core/book";
import { isOn } from "../../../engine/core/rules-on";
import type { State } from "../../../engine/core/state";
import { optionsFrom } from "../../../engine/dice/questions";
import { describeEffects } from "../../../engine/features/sentences";
import type { Table } from "../../../engine/forms/summary";
import { effectsShape } from "../../../records/features/feature";
import { listOf, nameOf, oneOf, sameName } from "../sheet/shapes";
import { GROUPS, labelOf } from "../terms";

export const RULE = "weapon-techniques";

const TECHNIQUE_GROUPS = ["universal", ...GROUPS] as const;
const TIERS = ["expert", "master"] as const;
const WORDING = { onlyEffects: true, onWeapon: true, inCondition: false, self: "the wielder" };

/** A feature that works on one Strike, for whoever has the rank. */
const techniqueSchema = z.object({
  name: nameOf("Each technique"),
  group: oneOf("A technique’s group", TECHNIQUE_GROUPS),
  tier: oneOf("A technique’s tier", TIERS),
  ...effectsShape,
});
export type Technique = z.infer<typeof techniqueSchema>;

const techniquesSchema = listOf("Techniques", techniqueSchema, 1_000).superRefine((all, context) => {
  for (const [index, { name }] of all.entries()) {
    if (all.findIndex((other) => sameName(other.name, name)) < index)
      context.addIssue({
        code: "custom",
        path: [index, "name"],
        message: `Two techniques are called “${name}”.`,
      });
  }
});

const described = new WeakMap<Technique, string>();

export function describeTechnique(state: State, technique: Technique): string {
  return getOrCreate(described, technique, () => capitalised(describeEffects(state, technique, WORDING)));
}

export function tableOf(state: State, techniques: Technique[]): Table {
  const rows = techniques.map((each) => [
    each.name,
    `${labelOf(each.group)}, ${each.tier}`,
    describeTechnique(state, each),
  ]);
  return { title: "Techniques", columns: ["Technique", "Group", "Effect"], rows };
}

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
      { kind: "select", key: "group", label: "Weapon group", options: optionsFrom(TECHNIQUE_GROUPS) },
      { kind: "select", key: "tier", label: "Tier", options: optionsFrom(TIERS) },
    ],
    effects: WORDING,
    blank: {
      name: "New technique",
      group: "universal",
      tier: "expert",
      passives: [{ kind: "bonus", to: ["attack"], amount: "-2" }],
    },
    summary: ({ name, group, tier }) => `${name} (${group}, ${tier})`,
  },
  tabulate: (state, techniques) => [tableOf(state, techniques)],
};

/** A group's own techniques, or the universal ones. With the rule off there are none. */
export function techniquesOf(state: State, group: string): Technique[] {
  return isOn(state, RULE) ? entriesOf(state, techniqueBook).filter((each) => each.group === group) : [];
}
