import { profile } from "../../records/character";
import { Stage, type StageOptions } from "../../testing/stage";
import { classic } from ".";
import type { SheetInput } from "./sheet";

type WeaponInput = NonNullable<SheetInput["weapons"]>[number];

export const SWORD: WeaponInput = {
  name: "Sword",
  attackBonus: 5,
  damage: "1d8+3",
  damageTypes: ["slashing"],
};
export const BOW: WeaponInput = {
  name: "Bow",
  kind: "ranged",
  attackBonus: 4,
  damage: "1d6+2",
  damageTypes: ["piercing"],
  range: { normal: 15, long: 45 },
};

/** Strength +3, Dexterity +1, Constitution +2, Wisdom −1. */
const FIGHTER: SheetInput = {
  maxHp: 20,
  ac: 15,
  strength: 16,
  dexterity: 12,
  constitution: 14,
  wisdom: 8,
  weapons: [SWORD],
};

export const FIFTH = classic.standard.rules;

/** Everyone is the same fighter, under the 5E compatible preset unless `rules` says otherwise. */
export function stage(picture: string, options?: StageOptions): Stage {
  return new Stage(classic, (name) => profile({ name, sheet: FIGHTER }), picture, {
    rules: FIFTH,
    ...options,
  });
}

export function hpOf(fight: Stage, letter: string): number {
  return fight.get(letter).status.hp;
}

export function postureOf(fight: Stage, letter: string): string {
  return fight.get(letter).status.posture;
}

export function give(fight: Stage, letter: string, changes: object): Stage {
  return fight.edit((play) => play.put("characters", [{ ...fight.get(letter).character, ...changes }]));
}
