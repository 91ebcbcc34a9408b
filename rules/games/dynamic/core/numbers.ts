import type { FeatureAttack } from "../../../engine/core/attack";
import { statusOf } from "../../../engine/core/combatant";
import { baseModifier, type Modifier } from "../../../engine/core/modifiers";
import type { State } from "../../../engine/core/state";
import type { DiceFormula } from "../../../engine/dice/formula";
import { featureModifiers } from "../../../engine/passives/modifiers";
import type { Character } from "../../../records/character";
import { NO_DICE, readDice } from "../sheet/shapes";
import { type DynamicSheet, sheetOf, type Weapon } from "../sheet/sheet";
import { ABILITIES, type Ability, labelOf, type Rank, SAVES, STATS, type Stat, termAmong } from "../terms";
import { proficiencyBonus } from "./proficiency";
import { stackedTotal } from "./stacking";
import { isUnarmed } from "./weapons";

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

/** What an attack with it involves, wherever it is made. */
export function tagsOfWeapon(
  sheet: DynamicSheet,
  weapon: Weapon,
  ranged: boolean,
  ofFeature?: FeatureAttack,
): string[] {
  const isByStat = ofFeature && (ofFeature.isSpell || ofFeature.total === undefined);
  const tags = [
    "attack",
    ranged ? "ranged" : "melee",
    isByStat ? termAmong(ABILITIES, ofFeature.stat) : attackAbility(sheet, weapon, ranged),
    weapon.type,
    ...(ofFeature?.tags ?? ["weapon", weapon.name.toLowerCase(), weapon.group, ...weapon.traits]),
  ];
  if (!isUnarmed(weapon)) tags.push("a held weapon");
  if (ranged && !ofFeature) tags.push("shooting", ...(weapon.reach > 0 ? ["thrown"] : []));
  return tags;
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

/** A bare ability counts as trained, so that it keeps up with the DCs of its level. */
export function abilityParts(state: State, sheet: DynamicSheet, ability: Ability): Modifier[] {
  return [abilityPart(sheet, ability), rankPart(state, sheet, "trained")];
}

const statNamed = (name: string) => STATS.find((each) => each === name);

/** What a roll of a stat involves: the stat, and the ability behind it. */
export function tagsOfStat(name: string): string[] {
  const stat = statNamed(name);
  return stat ? [stat, ABILITY_BEHIND[stat]] : [name];
}

const isSave = (name: string) => SAVES.some((save) => save === name);

/** For a save, a skill or a bare ability, by name. The engine adds what features give. */
export function rollModifiers(state: State, character: Character, name: string): Modifier[] {
  const [sheet, stat] = [sheetOf(character), statNamed(name)];
  return stat ? statParts(state, sheet, stat) : abilityParts(state, sheet, termAmong(ABILITIES, name));
}

/** The status and circumstance modifiers to a stat, for a DC or for a roll that is made away from the map. */
export function typedModifiers(state: State, character: Character, name: string): Modifier[] {
  const self = { character, status: statusOf(state, character) };
  const carried = featureModifiers({ state, self, tags: tagsOfStat(name) }, isSave(name) ? "save" : "check");
  return carried.filter(({ type, dice }) => type && !dice);
}

export function statModifiers(state: State, character: Character, name: string): Modifier[] {
  return [...rollModifiers(state, character, name), ...typedModifiers(state, character, name)];
}

export function statBonus(state: State, character: Character, stat: Stat): number {
  return stackedTotal(statModifiers(state, character, stat));
}

export function statDc(state: State, character: Character, stat: string): Modifier[] {
  return [baseModifier("Base", 10), ...statModifiers(state, character, stat)];
}
