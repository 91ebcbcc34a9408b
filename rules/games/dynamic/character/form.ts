import type { State } from "../../../engine/core/state";
import { signed } from "../../../engine/dice/dice";
import { optionsFrom } from "../../../engine/dice/questions";
import { type Field, type FormSection, WEAPON_FEATURES } from "../../../engine/forms/forms";
import { FEET_PER_CELL } from "../../../geometry";
import { dynamicRules } from "../core/rule";
import { ARMOR_KINDS, BOUNDS, RANKED, type Weapon, weaponSchema } from "../sheet/sheet";
import { stockArmor, stockWeapons } from "../stock";
import { ABILITIES, DAMAGE_TYPES, ENERGIES, GROUPS, labelOf, TRAITS } from "../terms";
import { techniquesOf } from "../weapon-techniques/book";
import { RANK_FIELDS, weaponRankField } from "./ranks";

const damageTypes = optionsFrom(DAMAGE_TYPES);

/** Its figures, and on a second line its group with the techniques that come with it. */
function describeWeapon(state: State, { damage, type, reach, range, traits, deadly, group }: Weapon): string {
  const figures = [
    `${damage} ${type}`,
    ...traits,
    deadly && `deadly ${deadly}`,
    reach > FEET_PER_CELL && `reach ${reach} ft`,
    range > 0 && `${reach > 0 ? "thrown" : "range"} ${range} ft`,
  ];
  const techniques = techniquesOf(state, group).map(({ name, tier }) =>
    tier === "master" ? `${name} (master)` : name,
  );
  return `${figures.filter(Boolean).join(", ")}\n${labelOf(group)} group${techniques.length > 0 ? `: ${techniques.join(", ")}` : ""}`;
}

const weaponsField = (state: State): Field => ({
  kind: "list",
  key: "weapons",
  label: "Weapons",
  noun: "weapon",
  fields: [
    { kind: "text", key: "name", label: "Name" },
    { kind: "select", key: "group", label: "Group", options: optionsFrom(GROUPS) },
    {
      kind: "dice",
      key: "damage",
      label: "Damage",
      hint: "Without Strength, unless the attack total is typed.",
    },
    { kind: "select", key: "type", label: "Damage type", options: damageTypes },
    { kind: "number", key: "reach", label: "Reach (ft)", hint: "0 if it only shoots.", ...BOUNDS.reach },
    {
      kind: "number",
      key: "range",
      label: "Range increment (ft)",
      hint: "0 for melee only.",
      ...BOUNDS.range,
    },
    { kind: "several", key: "traits", label: "Traits", options: optionsFrom(TRAITS) },
    { kind: "number", key: "itemBonus", label: "Item bonus", signed: true, ...BOUNDS.bonus },
    { kind: "dice", key: "deadly", label: "Deadly dice", optional: true },
    { kind: "dice", key: "extraDamage", label: "Extra damage", optional: true },
    { kind: "select", key: "extraType", label: "Extra damage type", options: damageTypes },
    {
      kind: "number",
      key: "total",
      label: "Attack total",
      hint: "For a monster.",
      signed: true,
      optional: true,
      ...BOUNDS.total,
    },
    WEAPON_FEATURES,
  ],
  blank: weaponSchema.parse({ name: "New weapon", group: "sword", damage: "1d6", type: "slashing" }),
  stock: stockWeapons.map((item) => ({ label: item.name, note: describeWeapon(state, item), item })),
  summary: ({ name, damage, type }) => `${name}: ${damage} ${type}`,
});

const armor: Field = {
  kind: "list",
  key: "armor",
  label: "Armor and shields",
  hint: "The best of each kind counts.",
  noun: "piece of armor",
  fields: [
    { kind: "text", key: "name", label: "Name" },
    { kind: "select", key: "kind", label: "Kind", options: optionsFrom(ARMOR_KINDS) },
    { kind: "number", key: "bonus", label: "AC bonus", signed: true, ...BOUNDS.bonus },
    {
      kind: "number",
      key: "agilityCap",
      label: "Agility cap",
      optional: true,
      shownWhen: { key: "kind", oneOf: ["worn"] },
      ...BOUNDS.bonus,
    },
  ],
  blank: { name: "New armor", kind: "worn", bonus: 1 },
  stock: stockArmor.map((item) => ({ label: item.name, item })),
  summary: ({ name, bonus }) => `${name}: ${signed(Number(bonus))} AC`,
};

function adjustments(key: string, noun: string): Field {
  return {
    kind: "list",
    key,
    label: labelOf(key),
    noun,
    fields: [
      { kind: "select", key: "type", label: "Damage type", options: damageTypes },
      { kind: "number", key: "amount", label: "Amount", ...BOUNDS.amount },
    ],
    blank: { type: "fire", amount: 5 },
    summary: ({ type, amount }) => `${labelOf(String(type))} ${amount}`,
  };
}

const sectionsOf = (state: State): FormSection[] => [
  {
    title: "Basics",
    fields: [
      { kind: "number", key: "level", label: "Level", ...BOUNDS.level },
      { kind: "number", key: "maxHp", label: "Maximum HP", ...BOUNDS.maxHp },
      {
        kind: "number",
        key: "hp",
        label: "HP now",
        hint: "Empty while unhurt.",
        optional: true,
        ...BOUNDS.hp,
      },
      { kind: "number", key: "speed", label: "Speed (ft)", ...BOUNDS.speed },
    ],
  },
  {
    title: "Abilities",
    fields: ABILITIES.map((name) => ({
      kind: "number",
      key: `abilities.${name}`,
      label: labelOf(name),
      signed: true,
      ...BOUNDS.ability,
    })),
  },
  { title: "Weapons and armor", fields: [weaponsField(state), armor] },
  { title: "Weapon ranks", fields: GROUPS.map((group) => weaponRankField(state, group)) },
  { title: "Other ranks", fields: RANK_FIELDS },
  {
    title: "Typed totals, in place of ranks",
    fields: RANKED.map((name) => ({
      kind: "number",
      key: `totals.${name}`,
      label: `${labelOf(name)} total`,
      signed: name !== "ac",
      optional: true,
      ...BOUNDS.total,
    })),
  },
  {
    title: "Against damage",
    fields: [
      adjustments("resistances", "resistance"),
      adjustments("weaknesses", "weakness"),
      { kind: "several", key: "immunities", label: "Immunities", options: damageTypes },
      { kind: "select", key: "healedBy", label: "Energy that heals", options: optionsFrom(ENERGIES) },
    ],
  },
];

export function sheetForm(state: State): FormSection[] {
  return [...sectionsOf(state), ...dynamicRules(state, "formSection").map((rule) => rule.formSection(state))];
}
