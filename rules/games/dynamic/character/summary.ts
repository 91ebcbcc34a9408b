import { damageBonuses } from "../../../engine/combat/damage";
import { type Modifier, totalOf } from "../../../engine/core/modifiers";
import type { State } from "../../../engine/core/state";
import { signed, sum } from "../../../engine/dice/dice";
import type { Summary } from "../../../engine/forms/summary";
import type { Bearer, Circumstance } from "../../../engine/passives/circumstance";
import { featureModifiers } from "../../../engine/passives/modifiers";
import type { Character } from "../../../records/character";
import type { RollName } from "../../../records/features/passives";
import type { Portion } from "../../../records/harm";
import { describeDamage, partOf } from "../core/blow";
import { gradeOf } from "../core/condition-list";
import { penaltyAfter } from "../core/multiple-attacks";
import {
  acParts,
  attackParts,
  bestArmor,
  statParts,
  tagsOfStat,
  tagsOfWeapon,
  weaponDamage,
} from "../core/numbers";
import { nightsHealing } from "../core/rest";
import { dynamicRules } from "../core/rule";
import { stackedTotal } from "../core/stacking";
import { weaponsOf } from "../core/weapons";
import { type DynamicSheet, sheetOf, type Weapon } from "../sheet/sheet";
import { ABILITIES, labelOf, SAVES, STATS } from "../terms";
import { status } from "./status";

const COUNTS = ["no action", "one action", "two actions", "three actions"];

/** The character on a usual day: with its injuries and features, and without passing conditions. */
function atRest(state: State, character: Character): Bearer {
  const rested = {
    ...character,
    conditions: [],
    sheet: { ...character.sheet, hp: undefined, impairment: 0 },
  };
  return { character: rested, status: status(state, rested) };
}

function totalWith(circumstance: Circumstance, roll: RollName, parts: Modifier[]): number {
  return stackedTotal([...parts, ...featureModifiers(circumstance, roll)]);
}

function weaponRow(state: State, self: Bearer, weapon: Weapon): string[] {
  const sheet = sheetOf(self.character);
  const { name, group, type, reach, range, traits, deadly, extraDamage, extraType } = weapon;
  const swung = (ranged: boolean) => ({ state, self, tags: tagsOfWeapon(sheet, weapon, ranged) });
  const bonusWhen = (ranged: boolean) =>
    totalWith(swung(ranged), "attack", attackParts(state, sheet, weapon, ranged));
  const own = weaponDamage(sheet, weapon);
  const bonus =
    own.bonus + sum(damageBonuses(swung(reach === 0)).map((part) => (part.type ? 0 : part.bonus)));
  const attacks = [0, 1, 2].map((made) =>
    signed(bonusWhen(reach === 0) + penaltyAfter(made, traits.includes("agile"))),
  );
  const distances = [reach > 0 && `${reach} ft`, range > 0 && `range ${range} ft`];
  const thrown = reach > 0 && range > 0 && `thrown ${signed(bonusWhen(true))}`;
  const notes = [`${group} (${sheet.weaponRanks[group]})`, ...traits, deadly && `deadly ${deadly}`, thrown];
  const damage = [
    describeDamage([partOf({ ...own, bonus }, type)]),
    extraDamage && `${extraDamage} ${extraType}`,
  ];
  return [
    name,
    attacks.join(" / "),
    damage.filter(Boolean).join(" + "),
    distances.filter(Boolean).join(", "),
    labelOf(notes.filter(Boolean).join(", ")),
  ];
}

function hpNotes(character: Character): string[] {
  const sheet = sheetOf(character);
  const amounts = (portions: Portion[]) => portions.map(({ type, amount }) => `${type} ${amount}`).join(", ");
  const shield = bestArmor(sheet, "shield");
  const wounded = gradeOf(character, "wounded");
  const notes = [
    character.role === "party" && `A night’s rest restores ${nightsHealing(sheet)} HP`,
    wounded > 0 && `Wounded ${wounded}`,
    shield && `${shield.name}, raised: ${signed(shield.bonus)} AC`,
    sheet.immunities.length > 0 && `Immune to ${sheet.immunities.join(", ")}`,
    sheet.weaknesses.length > 0 && `Weak to ${amounts(sheet.weaknesses)}`,
    sheet.resistances.length > 0 && `Resists ${amounts(sheet.resistances)}`,
    sheet.healedBy === "negative" && "Healed by negative energy",
  ];
  return notes.filter((note) => typeof note === "string");
}

function remarksOn({ weapons, weaponRanks }: DynamicSheet): string[] {
  return weapons
    .filter(({ group, total }) => total === undefined && weaponRanks[group] === "untrained")
    .map(({ name, group }) => `${name}: untrained in the ${group} group, so level is not added.`);
}

export function summarise(state: State, character: Character): Summary {
  const sheet = sheetOf(character);
  const ac = acParts(state, sheet);
  const self = atRest(state, character);
  const { speed, actions } = self.status;
  const stats = STATS.map((stat) => {
    const roll = SAVES.some((save) => save === stat) ? "save" : "check";
    const total = totalWith({ state, self, tags: tagsOfStat(stat) }, roll, statParts(state, sheet, stat));
    return { label: labelOf(stat), value: signed(total) };
  });
  const summary: Summary = {
    subtitle: `Level ${sheet.level}`,
    figures: [
      {
        title: "Abilities",
        items: ABILITIES.map((name) => ({ label: labelOf(name), value: signed(sheet.abilities[name]) })),
      },
      { title: "Saves and skills", items: [...stats, { label: "Speed", value: `${speed} ft` }] },
    ],
    defense: {
      label: "AC",
      total: totalOf(ac),
      parts: ac.map(({ label, value, type }) => ({ label, value, type })),
    },
    hpMarks: [],
    hpNotes: hpNotes(character),
    turn: `Take ${COUNTS[actions] ?? `${actions} actions`}. A Stride moves you up to ${speed} ft, and you have one reaction between turns.`,
    ploys: [],
    tables: [
      {
        title: "Weapons",
        columns: ["Weapon", "Attacks", "Damage", "Reach", "Notes"],
        rows: weaponsOf(character).map((weapon) => weaponRow(state, self, weapon)),
        blankRows: 1,
      },
    ],
    remarks: remarksOn(sheet),
  };
  for (const rule of dynamicRules(state, "addToSummary")) rule.addToSummary(state, character, summary);
  return summary;
}
