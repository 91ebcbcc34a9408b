import { expect, test } from "vitest";
import { armedWith, stage } from "../../../games/martial/testing";

test.each([
  ["weapon-0", "1d6+2"],
  ["thrown-0", "1d6+2"],
  ["weapon-1", "1d6"],
  ["unarmed", "3"],
  ["improvised", "1d3+2"],
])("with Strength +2, %s does %s", (weapon, dealt) => {
  const fight = stage("A r", { sheets: { A: { ...armedWith("javelin", "bow"), strength: 2 } } });
  expect(fight.preview("A", "r", { choices: { weapon } }).notes).toEqual([`Damage ${dealt}`]);
});

test("bare hands roll Brawling, and even a weakling’s do 1", () => {
  const fight = stage("A r", { sheets: { A: { weapons: [], strength: -3, brawling: 2 } } });
  expect(fight.attack("A", "r", { dice: [3, 4] }).get("r").status.hp).toBe(7);
});
