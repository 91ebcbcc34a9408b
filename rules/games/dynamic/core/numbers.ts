import { statusOf } from "../../../engine/core/combatant";
import { baseModifier, type Modifier } from "../../../engine/core/modifiers";
import type { State } from "../../../engine/core/state";
import type { DiceFormula } from "../../../engine/dice/formula";
import type { Character } from "../../../records/character";
import { NO_DICE, readDice } from "../sheet/shapes";
import { type DynamicSheet, sheetOf, type Weapon } from "../sheet/sheet";
import { ABILITIES, type Ability, labelOf, type Rank, SAVES, STATS, type Stat, termAmong } from "../terms";
import { proficiencyBonus } from "./proficiency";
import { dynamicRules, type Statistic } from "./rule";
import { stackedTotal } from "./stacking";

export const ABILITY_BEHIND: Record<Stat, Ability> = {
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
  const isAction = !["ac", "damage", ...SAVES].includes(statistic.name);
  const actor = { character, status: statusOf(state, character) };
  const carried = dynamicRules(state).flatMap((rule) => [
    ...(rule.modifiersTo?.(state, character, statistic) ?? []),
    ...((isAction && rule.actionModifiers?.(actor, state)) || []),
  ]);
  return carried.map((modifier) => ({
    ...modifier,
    id: `${statistic.name}:${modifier.id}`,
  }));
}

export function statModifiers(state: State, character: Character, stat: Stat): Modifier[] {
  return [
    ...statParts(state, sheetOf(character), stat),
    ...carriedModifiers(state, character, { name: stat, ability: ABILITY_BEHIND[stat] }),
  ];
}

/** A bare ability counts as trained, so that it keeps up with the DCs of its level. */
export function abilityParts(state: State, sheet: DynamicSheet, ability: Ability): Modifier[] {
  return [abilityPart(sheet, ability), rankPart(state, sheet, "trained")];
}

/** For a save, a skill or a bare ability, by name. */
export function rollModifiers(state: State, character: Character, name: string): Modifier[] {
  const stat = STATS.find((each) => each === name);
  if (stat) return statModifiers(state, character, stat);
  const ability = termAmong(ABILITIES, name);
  return [
    ...abilityParts(state, sheetOf(character), ability),
    ...carriedModifiers(state, character, { name: "ability", ability }),
  ];
}

export function statBonus(state: State, character: Character, stat: Stat): number {
  return stackedTotal(statModifiers(state, character, stat));
}

export function statDc(state: State, character: Character, stat: Stat): Modifier[] {
  return [baseModifier("Base", 10), ...statModifiers(state, character, stat)];
}
