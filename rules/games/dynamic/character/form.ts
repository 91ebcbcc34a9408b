import type { State } from "../../../engine/core/state";
import { signed } from "../../../engine/dice/dice";
import { type Field, type FormSection, WEAPON_FEATURES } from "../../../engine/forms/forms";
import { dynamicRules } from "../core/rule";
import { ARMOR_KINDS, BOUNDS, RANKED, weaponSchema } from "../sheet/sheet";
import { stockArmor, stockWeapons } from "../stock";
import { ABILITIES, DAMAGE_TYPES, ENERGIES, GROUPS, labelOf, optionsOf, RANKS, TRAITS } from "../terms";

const damageTypes = optionsOf(DAMAGE_TYPES);

const weapons: Field = {
  kind: "list",
  key: "weapons",
  label: "Weapons",
  noun: "weapon",
  fields: [
    { kind: "text", key: "name", label: "Name" },
    { kind: "select", key: "group", label: "Group", options: optionsOf(GROUPS) },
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
    { kind: "several", key: "traits", label: "Traits", options: optionsOf(TRAITS) },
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
  stock: stockWeapons.map((item) => ({ label: item.name, item })),
  summary: ({ name, damage, type }) => `${name}: ${damage} ${type}`,
};

const armor: Field = {
  kind: "list",
  key: "armor",
  label: "Armor and shields",
  hint: "The best of each kind counts.",
  noun: "piece of armor",
  fields: [
    { kind: "text", key: "name", label: "Name" },
    { kind: "select", key: "kind", label: "Kind", options: optionsOf(ARMOR_KINDS) },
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

function rankFields(key: string, names: readonly string[]): Field[] {
  return names.map((name) => ({
    kind: "select",
    key: `${key}.${name}`,
    label: labelOf(name),
    options: optionsOf(RANKS),
  }));
}

const SECTIONS: FormSection[] = [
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
  { title: "Weapons and armor", fields: [weapons, armor] },
  { title: "Ranks", fields: rankFields("ranks", RANKED) },
  { title: "Weapon ranks", fields: rankFields("weaponRanks", GROUPS) },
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
      { kind: "select", key: "healedBy", label: "Energy that heals", options: optionsOf(ENERGIES) },
    ],
  },
];

export function sheetForm(state: State): FormSection[] {
  return [...SECTIONS, ...dynamicRules(state).flatMap((rule) => rule.formSection?.(state) ?? [])];
}
