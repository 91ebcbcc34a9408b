import { ARMOR } from "../../assets/martial/armor";
import type { Field, FormSection } from "../engine/game/forms";
import type { State } from "../engine/records/state";
import { capitalised } from "../engine/words";
import { modifierField } from "./fields";
import { martialRules } from "./rule";
import { BOUNDS, STATS, weaponSchema } from "./sheet";
import { stockWeapons } from "./stock";

const WEAPON_KINDS = [
  { value: "melee", label: "Melee" },
  { value: "thrown", label: "Melee or thrown" },
  { value: "ranged", label: "Ranged" },
];

const HEALTH_FIELDS: Field[] = [
  { kind: "number", key: "maxHp", label: "Max HP", ...BOUNDS.maxHp },
  { kind: "number", key: "hp", label: "HP now", hint: "Empty while unhurt.", optional: true, ...BOUNDS.hp },
];

const DEFENSE_FIELDS: Field[] = [
  { kind: "select", key: "armor", label: "Armor", options: ARMOR },
  { kind: "toggle", key: "shield", label: "Shield" },
  {
    kind: "number",
    key: "defense",
    label: "Fixed Defense",
    hint: "Leave empty to have it worked out.",
    optional: true,
    ...BOUNDS.defense,
  },
  { kind: "number", key: "speed", label: "Speed (ft)", ...BOUNDS.feet },
];

function weaponList(fromRules: Field[]): Field {
  return {
    kind: "list",
    key: "weapons",
    label: "Weapons",
    noun: "weapon",
    blank: weaponSchema.parse({ name: "Weapon" }),
    stock: stockWeapons.map((item) => ({ label: item.name, item })),
    summary: ({ name }) => String(name),
    fields: [
      { kind: "text", key: "name", label: "Name" },
      { kind: "select", key: "kind", label: "Kind", options: WEAPON_KINDS },
      modifierField("attackBonus", "To hit"),
      modifierField("damageBonus", "To damage"),
      ...fromRules,
      { kind: "toggle", key: "improvised", label: "Improvised", hint: "Does 1d3." },
    ],
  };
}

export function sheetForm(state: State): FormSection[] {
  const additions = martialRules(state).flatMap((rule) => rule.form ?? []);
  const health = additions.flatMap((each) => each.health ?? []);
  return [
    { title: "Stats", fields: STATS.map((stat) => modifierField(stat, capitalised(stat))) },
    { title: "Health", fields: [...HEALTH_FIELDS, ...health] },
    { title: "Defense and speed", fields: DEFENSE_FIELDS },
    { title: "Weapons", fields: [weaponList(additions.flatMap((each) => each.weapon ?? []))] },
    ...additions.flatMap((each) => each.sections ?? []),
  ];
}
