import { capitalised } from "../../basics/words";
import { baseModifier, type Modifier } from "../../engine/core/modifiers";
import { dice } from "../../engine/dice/dice";
import { optionsFrom } from "../../engine/dice/questions";
import {
  ARMS_LENGTH,
  type AttackMode,
  alwaysToHand,
  bandsOf,
  usesOf,
} from "../../supplements/martial-realism/attack-modes";
import { type Base, STATS } from "../../supplements/martial-realism/base";
import { NO_DICE, plainDamage } from "../../supplements/martial-realism/damage";
import type { MartialSheet } from "../../supplements/martial-realism/sheet";
import { defenseOf } from "./defense";
import { DAMAGE_TYPES, ownSheet, SHARP_TYPES, type TwoDiceWeapon } from "./sheet";

function stat(sheet: MartialSheet, wanted: string): Modifier {
  const known = STATS.find((each) => each === wanted);
  return baseModifier(capitalised(wanted), known ? ownSheet(sheet)[known] : 0);
}

/** This base has no damage dice of its own: Martial Realism's core rule gives them. */
function figuresOf(weapon: TwoDiceWeapon, strength: number) {
  const { kind, attackBonus, damageBonus, damageTypes, range } = weapon;
  const damage = plainDamage(NO_DICE, damageBonus + (kind === "ranged" ? 0 : strength));
  return { attackBonus, damage, damageTypes, reach: ARMS_LENGTH, bands: bandsOf(range) };
}

function attackModes(sheet: MartialSheet): AttackMode[] {
  const { weapons, strength } = ownSheet(sheet);
  return [
    ...weapons.flatMap((weapon, index) => usesOf(weapon, index, figuresOf(weapon, strength))),
    ...alwaysToHand(strength, NO_DICE),
  ];
}

export const twoDice: Base = {
  dice: dice(2, 6),
  contestBase: 9,
  spellBase: 9,
  defenseName: "Defense",
  topFace: "a 6 on the weapon’s d6",
  stats: optionsFrom(STATS),
  saves: optionsFrom(STATS),
  castingStat: "willpower",
  damageTypes: DAMAGE_TYPES,
  sharpTypes: SHARP_TYPES,
  leastDamage: 1,
  labelOf: capitalised,
  tagsOf: (rolled) => [rolled],
  stat,
  save: stat,
  toHit: (sheet, { stat: rolled, name, attackBonus }) => [
    stat(sheet, rolled),
    ...(attackBonus === 0 ? [] : [baseModifier(name, attackBonus)]),
  ],
  defense: (state, sheet) => defenseOf(state, ownSheet(sheet)),
  attackModes,
  modesDependOn: (sheet) => [ownSheet(sheet).strength],
};
