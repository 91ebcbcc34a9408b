import { baseModifier, type Modifier } from "../../engine/actions/modifiers";
import type { DiceFormula } from "../../engine/play/dice";
import type { Character } from "../../engine/records/character";
import type { State } from "../../engine/records/state";
import { proficiencyBonus } from "../core/proficiency";
import { stackedTotal } from "../core/stacking";
import { dynamicRules, type Statistic } from "../rule";
import { type Ability, labelOf, type Rank, type Stat } from "../terms";
import { NO_DICE, readDice } from "./shapes";
import { type DynamicSheet, sheetOf, type Weapon } from "./sheet";

const ABILITY_BEHIND: Record<Stat, Ability> = {
  fortitude: "endurance",
  reflex: "agility",
  will: "wisdom",
  perception: "wisdom",
  athletics: "strength",
  medicine: "wisdom",
};

function rankPart(state: State, { level }: DynamicSheet, rank: Rank): Modifier {
  return baseModifier(labelOf(rank), proficiencyBonus(state, level, rank));
}

function abilityPart(sheet: DynamicSheet, ability: Ability): Modifier {
  return baseModifier(labelOf(ability), sheet.abilities[ability]);
}

export function statParts(state: State, sheet: DynamicSheet, stat: Stat): Modifier[] {
  const typed = sheet.totals[stat];
  if (typed !== undefined) return [baseModifier(labelOf(stat), typed)];
  return [abilityPart(sheet, ABILITY_BEHIND[stat]), rankPart(state, sheet, sheet.ranks[stat])];
}

export function bestArmor({ armor }: DynamicSheet, kind: "worn" | "shield") {
  return armor.filter((each) => each.kind === kind).toSorted((a, b) => b.bonus - a.bonus)[0];
}

export function acParts(state: State, sheet: DynamicSheet): Modifier[] {
  if (sheet.totals.ac !== undefined) return [baseModifier("AC", sheet.totals.ac)];
  const worn = bestArmor(sheet, "worn");
  return [
    baseModifier("Base", 10),
    baseModifier("Agility", Math.min(sheet.abilities.agility, worn?.agilityCap ?? Infinity)),
    rankPart(state, sheet, sheet.ranks.ac),
    ...(worn ? [{ ...baseModifier(worn.name, worn.bonus), type: "item" }] : []),
  ];
}

export function attackAbility({ abilities }: DynamicSheet, weapon: Weapon, ranged: boolean): Ability {
  const nimble = weapon.traits.includes("finesse") && abilities.agility > abilities.strength;
  return ranged || nimble ? "agility" : "strength";
}

export function attackParts(state: State, sheet: DynamicSheet, weapon: Weapon, ranged: boolean): Modifier[] {
  if (weapon.total !== undefined) return [baseModifier(weapon.name, weapon.total)];
  return [
    abilityPart(sheet, attackAbility(sheet, weapon, ranged)),
    rankPart(state, sheet, sheet.weaponRanks[weapon.group]),
    ...(weapon.itemBonus > 0 ? [{ ...baseModifier(weapon.name, weapon.itemBonus), type: "item" }] : []),
  ];
}

function strengthToDamage({ abilities: { strength } }: DynamicSheet, weapon: Weapon): number {
  if (weapon.total !== undefined) return 0;
  if (weapon.reach > 0) return strength;
  return weapon.traits.includes("propulsive") ? Math.min(strength, Math.floor(strength / 2)) : 0;
}

export function weaponDamage(sheet: DynamicSheet, weapon: Weapon): DiceFormula {
  const formula = readDice(weapon.damage) ?? NO_DICE;
  return { ...formula, bonus: formula.bonus + strengthToDamage(sheet, weapon) };
}

/** What conditions and the like add to a number. Ids name the statistic, since one card may show two. */
export function carriedModifiers(state: State, character: Character, statistic: Statistic): Modifier[] {
  return dynamicRules(state)
    .flatMap((rule) => rule.modifiersTo?.(state, character, statistic) ?? [])
    .map((modifier) => ({ ...modifier, id: `${statistic.name}:${modifier.id}` }));
}

export function statModifiers(state: State, character: Character, stat: Stat): Modifier[] {
  return [
    ...statParts(state, sheetOf(character), stat),
    ...carriedModifiers(state, character, { name: stat, ability: ABILITY_BEHIND[stat] }),
  ];
}

export function statBonus(state: State, character: Character, stat: Stat): number {
  return stackedTotal(statModifiers(state, character, stat));
}

export function statDc(state: State, character: Character, stat: Stat): Modifier[] {
  return [baseModifier("Base", 10), ...statModifiers(state, character, stat)];
}
