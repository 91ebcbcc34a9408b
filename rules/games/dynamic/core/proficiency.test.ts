import { expect, test } from "vitest";
import { RANKS } from "../terms";
import { SWORD, stage } from "../testing";

function attackAt(rank, settings) {
  const A = {
    level: 3,
    abilities: { strength: 2 },
    weapons: [{ ...SWORD, total: undefined }],
    weaponRanks: { sword: rank },
  };
  return stage("A r", { sheets: { A }, settings }).preview("A", "r").check.bonus;
}

test("the untrained add nothing, and the others their level and 2, 4, 6 or 8", () => {
  expect(RANKS.map((rank) => attackAt(rank))).toEqual([2, 7, 9, 11, 13]);
});

test("the table is a setting", () => {
  expect(attackAt("expert", { "proficiency.expert": 1 })).toBe(6);
});

test("AC is 10, Agility up to the armor's cap, proficiency and armor", () => {
  const armor = [{ name: "Mail", kind: "worn", bonus: 4, agilityCap: 1 }];
  const r = { level: 3, abilities: { agility: 3 }, ranks: { ac: "trained" }, totals: {}, armor };
  expect(stage("A r", { sheets: { r } }).preview("A", "r").check.difficulty).toBe(20);
});
