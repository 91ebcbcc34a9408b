import { capitalised } from "../../basics/words";
import { baseModifier, type Modifier } from "../../engine/core/modifiers";
import { D20, dice } from "../../engine/dice/dice";
import { parseDice, parseFormula } from "../../engine/dice/formula";
import { optionsFrom } from "../../engine/dice/questions";
import { FEET_PER_CELL } from "../../geometry";
import {
  type AttackMode,
  alwaysToHand,
  bandsOf,
  usesOf,
} from "../../supplements/martial-realism/attack-modes";
import type { Base } from "../../supplements/martial-realism/base";
import { NO_DICE, plainDamage } from "../../supplements/martial-realism/damage";
import { type MartialSheet, METALS } from "../../supplements/martial-realism/sheet";
import {
  abilityBehind,
  abilityModifier,
  CASTING_ABILITY,
  checkBonus,
  ownNameOf,
  proficiencyOf,
  SPELLCASTING,
  saveBonus,
} from "./numbers";
import { type ClassicWeapon, ownSheet } from "./sheet";
import { ABILITIES, DAMAGE_TYPES, SHARP_TYPES, SKILLS } from "./terms";

export function edgeFrom(rule: string, label: string, edge: Modifier["edge"]): Modifier {
  return { id: `${rule}:${label}`, source: rule, label, value: 0, applies: true, edge };
}

function readDice(written: string) {
  const { bonus, ...rolled } = parseDice(written) ?? { ...NO_DICE, bonus: 0 };
  return { dice: rolled, bonus };
}

/** Martial Realism has three bands where this base has two, so its medium range ends halfway between them. */
function threeBands({ normal, long }: ClassicWeapon["range"]): number[] {
  const medium = Math.floor((normal + long) / 2 / FEET_PER_CELL) * FEET_PER_CELL;
  return bandsOf({ short: normal, medium, long });
}

function figuresOf({
  name,
  attackBonus,
  damage,
  extraDamage,
  damageTypes,
  magical,
  metal,
  finesse,
  reach,
  range,
}: ClassicWeapon) {
  const main = readDice(damage);
  const extras = extraDamage.flatMap(({ dice: written, type }) => {
    const formula = parseFormula(written);
    return formula ? { ...formula, type } : [];
  });
  const bands = threeBands(range);
  return {
    attackBonus,
    damage: { ...plainDamage(main.dice, main.bonus), extras },
    damageTypes,
    tags: [
      ...(magical ? ["magical"] : []),
      ...(finesse ? ["finesse"] : []),
      ...METALS.filter((each) => each === metal || name.toLowerCase().includes(each)),
    ],
    reach,
    bands,
  };
}

function inBothHands(mode: AttackMode): AttackMode {
  const { count, sides } = mode.damage.dice;
  return { ...mode, damage: { ...mode.damage, dice: dice(count, sides + 2) }, inOneHand: mode.damage.dice };
}

function attackModes(common: MartialSheet): AttackMode[] {
  const sheet = ownSheet(common);
  const strength = abilityModifier(sheet, "strength");
  // A swarm has no fists with which to reach farther than it bites.
  const isArmless =
    sheet.weapons.length > 0 && sheet.weapons.every(({ kind, reach }) => kind === "melee" && !reach);
  const isBeast = Boolean(sheet.challenge) && sheet.weapons.every(({ natural }) => natural);
  const unlisted = alwaysToHand(strength, dice(1, 4)).map((each) => ({
    ...each,
    ...(isBeast && each.kind === "unarmed" && { name: "Unarmed strike", phrase: "an unarmed strike" }),
    reach: isArmless ? 0 : each.reach,
    attackBonus: strength + (each.kind === "unarmed" ? proficiencyOf(sheet) : 0),
  }));
  const hasFreeHand =
    !sheet.shield && !sheet.weapons.some(({ bonusAction, natural }) => bonusAction && !natural);
  const listed = sheet.weapons.flatMap((weapon, index) =>
    usesOf(weapon, index, figuresOf(weapon)).map((mode) =>
      weapon.versatile && hasFreeHand && mode.kind === "melee" ? inBothHands(mode) : mode,
    ),
  );
  return [...listed, ...unlisted];
}

function labelOf(stat: string, kind: "check" | "save"): string {
  return kind === "save"
    ? `${capitalised(abilityBehind(stat) ?? "constitution")} save`
    : capitalised(ownNameOf(stat));
}

export const d20: Base = {
  dice: D20,
  contestBase: 10,
  spellBase: 8,
  defenseName: "AC",
  topFace: "the top face of the weapon’s die",
  stats: optionsFrom([...ABILITIES, ...SKILLS, SPELLCASTING, CASTING_ABILITY]),
  castingStat: SPELLCASTING,
  saves: optionsFrom(ABILITIES),
  damageTypes: DAMAGE_TYPES,
  sharpTypes: SHARP_TYPES,
  leastDamage: 0,
  labelOf,
  tagsOf: (stat) => [
    ownNameOf(stat),
    abilityBehind(stat) ?? "",
    ...(SKILLS.some((each) => each === ownNameOf(stat)) ? ["skill"] : []),
  ],
  stat: (sheet, stat) => baseModifier(labelOf(stat, "check"), checkBonus(ownSheet(sheet), stat)),
  save(sheet, stat) {
    const ability = abilityBehind(stat) ?? "constitution";
    return baseModifier(labelOf(stat, "save"), saveBonus(ownSheet(sheet), ability));
  },
  toHit: (_, { name, attackBonus }) => [baseModifier(name, attackBonus)],
  defense: (_, sheet) => [baseModifier("AC", ownSheet(sheet).ac)],
  attackModes,
  modesDependOn: (sheet) => [ownSheet(sheet).strength, ownSheet(sheet).level, sheet.shield],
};
