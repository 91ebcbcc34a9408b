import type { ClassicSheet } from "./sheet";
import { ABILITIES, type Ability, SKILL_ABILITIES, SKILLS } from "./terms";

/** What Martial Realism's stats are on this base, where the name differs. */
const COUNTERPARTS = new Map([
  ["agility", "dexterity"],
  ["willpower", "wisdom"],
  ["brawling", "athletics"],
]);

export const SPELLCASTING = "spellcasting";

export function ownNameOf(stat: string): string {
  const name = stat.toLowerCase();
  return COUNTERPARTS.get(name) ?? name;
}

/** The ability itself, or the one behind a skill. */
export function abilityBehind(stat: string): Ability | undefined {
  const name = ownNameOf(stat);
  const skill = SKILLS.find((each) => each === name);
  return skill ? SKILL_ABILITIES[skill] : ABILITIES.find((each) => each === name);
}

export function abilityModifier(sheet: ClassicSheet, ability: Ability): number {
  return Math.floor((sheet[ability] - 10) / 2);
}

export function proficiencyOf({ level }: ClassicSheet): number {
  return 2 + Math.floor(Math.max(0, level - 1) / 4);
}

function spellAttackOf(sheet: ClassicSheet): number {
  const minds = (["intelligence", "wisdom", "charisma"] as const).map((each) => abilityModifier(sheet, each));
  return sheet.spellAttack ?? Math.max(...minds) + proficiencyOf(sheet);
}

export function checkBonus(sheet: ClassicSheet, stat: string): number {
  const name = ownNameOf(stat);
  if (name === SPELLCASTING) return spellAttackOf(sheet);
  const ability = abilityBehind(name);
  const trained = sheet.skills.find(({ skill }) => skill === name);
  return trained?.bonus ?? (ability ? abilityModifier(sheet, ability) : 0);
}

export function saveBonus(sheet: ClassicSheet, ability: Ability): number {
  return sheet.saves[ability] ?? abilityModifier(sheet, ability);
}

export function initiativeOf(sheet: ClassicSheet): number {
  return sheet.initiative ?? abilityModifier(sheet, "dexterity");
}
