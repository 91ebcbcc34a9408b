import { profile } from "../../records/character";
import { Stage, type StageOptions } from "../../testing/stage";
import { dynamic } from ".";
import { sheetFrom, sheetOf } from "./sheet/sheet";

export const SWORD = { name: "Sword", group: "sword", damage: "1d8", type: "slashing", total: 10 };
export const BOW = {
  name: "Bow",
  group: "bow",
  damage: "1d6",
  type: "piercing",
  total: 10,
  reach: 0,
  range: 60,
};

/** Everyone has 30 HP, AC 18, a speed of 25 ft, a 1d8 sword at +10, and +0 in all else. */
export function stage(picture: string, options?: StageOptions): Stage {
  const sheet = sheetFrom({ maxHp: 30, totals: { ac: 18 }, weapons: [SWORD] });
  return new Stage(dynamic, () => profile({ name: "Extra", sheet }), picture, options);
}

export function sheetIn(fight: Stage, letter: string) {
  return sheetOf(fight.get(letter).character);
}

export function harm(fight: Stage, letter: string, amount: number, kind = "slashing"): Stage {
  return fight.run({ type: "damage", tokens: [letter], amount, kind });
}

export function mark(fight: Stage, letter: string, condition: string, value = 1): Stage {
  return fight.run({ type: "mark", tokens: [letter], condition, value });
}
