import { capitalised } from "../../basics/words";
import type { State } from "../../engine/core/state";
import { type Field, type FormSection, WEAPON_FEATURES } from "../../engine/forms/forms";
import { STATS } from "../../supplements/martial-realism/base";
import {
  AT_RANGE,
  additionsTo,
  HEALTH_FIELDS,
  modifierField,
  NATURAL,
  RANGE_FIELDS,
  WEAPON_KIND,
} from "../../supplements/martial-realism/fields";
import { BOUNDS } from "../../supplements/martial-realism/sheet";
import { weaponSchema } from "./sheet";
import { stockWeapons } from "./stock";
import { ARMOR } from "./stock/armor";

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
      WEAPON_KIND,
      modifierField("attackBonus", "To hit"),
      modifierField("damageBonus", "To damage"),
      ...RANGE_FIELDS.map((field) => ({ ...field, shownWhen: AT_RANGE })),
      ...fromRules,
      NATURAL,
      { kind: "toggle", key: "improvised", label: "Improvised", hint: "Does 1d3." },
      WEAPON_FEATURES,
    ],
  };
}

export function sheetForm(state: State): FormSection[] {
  const { weapon, health, sections } = additionsTo(state);
  return [
    { title: "Stats", fields: STATS.map((stat) => modifierField(stat, capitalised(stat))) },
    { title: "Health", fields: [...HEALTH_FIELDS, ...health] },
    { title: "Defense and speed", fields: DEFENSE_FIELDS },
    { title: "Weapons", fields: [weaponList(weapon)] },
    ...sections,
  ];
}
