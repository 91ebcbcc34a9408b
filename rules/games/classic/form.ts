import { capitalised } from "../../basics/words";
import type { State } from "../../engine/core/state";
import { signed } from "../../engine/dice/dice";
import { optionsFrom } from "../../engine/dice/questions";
import { type Field, type FormSection, WEAPON_FEATURES } from "../../engine/forms/forms";
import {
  AT_RANGE,
  additionsTo,
  HEALTH_FIELDS,
  IN_MELEE,
  NATURAL,
  WEAPON_KIND,
} from "../../supplements/martial-realism/fields";
import { BOUNDS, METALS } from "../../supplements/martial-realism/sheet";
import { CLASSIC_BOUNDS, weaponSchema } from "./sheet";
import { ABILITIES, DAMAGE_TYPES, SKILLS } from "./terms";

function totalField(key: string, label: string, optional = false): Field {
  return { kind: "number", key, label, signed: true, optional, ...CLASSIC_BOUNDS.total };
}

const OUTLINE: Field[] = [
  { kind: "number", key: "level", label: "Level", ...CLASSIC_BOUNDS.level },
  { kind: "text", key: "kind", label: "Class or kind" },
  { kind: "text", key: "challenge", label: "Challenge" },
  { kind: "number", key: "ac", label: "AC", ...BOUNDS.defense },
  { kind: "toggle", key: "shield", label: "Shield", hint: "It fills a hand. Count it in the AC." },
  { kind: "number", key: "speed", label: "Speed (ft)", ...BOUNDS.feet },
  { kind: "text", key: "otherSpeeds", label: "Other speeds", hint: "Such as “fly 60 (hover), swim 30”." },
  { kind: "text", key: "senses", label: "Other senses", hint: "Such as “blindsight 30”." },
];

const HIT_DICE: Field = { kind: "dice", key: "hitDice", label: "Hit dice", optional: true };

const SCORES: Field[] = ABILITIES.map((key) => ({
  kind: "number",
  key,
  label: capitalised(key),
  ...CLASSIC_BOUNDS.score,
}));

const TOTALS: Field[] = [
  ...ABILITIES.map((ability) =>
    totalField(`saves.${ability}`, `${capitalised(ability.slice(0, 3))} save`, true),
  ),
  totalField("initiative", "Initiative", true),
  { ...totalField("spellAttack", "Spell attack", true), hint: "The save DC is 8 more." },
  {
    kind: "list",
    key: "skills",
    label: "Skills",
    noun: "skill",
    blank: { skill: "athletics", bonus: 2 },
    summary: ({ skill, bonus }) => `${capitalised(String(skill))} ${signed(Number(bonus))}`,
    fields: [
      { kind: "select", key: "skill", label: "Skill", options: optionsFrom(SKILLS) },
      totalField("bonus", "Total"),
    ],
  },
];

const EXTRA_DAMAGE: Field = {
  kind: "list",
  key: "extraDamage",
  label: "Extra damage",
  noun: "extra damage",
  blank: { dice: "1d6", type: "fire" },
  summary: ({ dice, type }) => `${dice} ${type}`,
  fields: [
    { kind: "dice", key: "dice", label: "Dice" },
    { kind: "select", key: "type", label: "Type", options: optionsFrom(DAMAGE_TYPES) },
  ],
};

function attackList(fromRules: Field[]): Field {
  return {
    kind: "list",
    key: "weapons",
    label: "Attacks",
    noun: "attack",
    blank: weaponSchema.parse({ name: "Attack" }),
    summary: ({ name, attackBonus, damage }) => `${name} ${signed(Number(attackBonus))}, ${damage}`,
    fields: [
      { kind: "text", key: "name", label: "Name" },
      WEAPON_KIND,
      totalField("attackBonus", "To hit"),
      { kind: "dice", key: "damage", label: "Damage" },
      { kind: "number", key: "reach", label: "Reach (ft)", shownWhen: IN_MELEE, ...BOUNDS.feet },
      {
        kind: "number",
        key: "range.normal",
        label: "Normal range (ft)",
        shownWhen: AT_RANGE,
        ...BOUNDS.feet,
      },
      { kind: "number", key: "range.long", label: "Long range (ft)", shownWhen: AT_RANGE, ...BOUNDS.feet },
      ...fromRules,
      { kind: "toggle", key: "magical", label: "Magical" },
      {
        kind: "select",
        key: "metal",
        label: "Metal",
        options: [{ value: "", label: "Any other" }, ...optionsFrom(METALS)],
      },
      { kind: "toggle", key: "finesse", label: "Finesse" },
      {
        kind: "toggle",
        key: "versatile",
        label: "Versatile",
        hint: "A larger die while the other hand is free.",
        shownWhen: IN_MELEE,
      },
      NATURAL,
      EXTRA_DAMAGE,
      WEAPON_FEATURES,
    ],
  };
}

export function sheetForm(state: State): FormSection[] {
  const { health, weapon, attacks, sections } = additionsTo(state);
  return [
    { title: "Outline", fields: OUTLINE },
    { title: "Ability scores", fields: SCORES },
    { title: "Health", fields: [...HEALTH_FIELDS, HIT_DICE, ...health] },
    { title: "Attacks", fields: [...attacks, attackList(weapon)] },
    { title: "Totals that differ from the ability", fields: TOTALS },
    ...sections,
  ];
}
