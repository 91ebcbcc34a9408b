import { expect, test } from "vitest";
import { armedWith, stage } from "../../../games/martial/testing";

test.each([
  ["shortsword", 1, 2],
  ["shortsword", 2, 2],
  ["shortsword", 5, 5],
  ["sword", 5, 6],
  ["greataxe", 5, 7],
  ["rock", 2, 3],
])("with Strength +1, a %s showing %i does %i", (weapon, face, dealt) => {
  const fight = stage("A r", { rules: ["weapon-weight"], sheets: { A: armedWith(weapon) } });
  expect(fight.attack("A", "r", { dice: [4, 4, face] }).get("r").status.hp).toBe(8 - dealt);
});

test.each([
  [0, "1d6−1"],
  [1, "1d6 (min 2)"],
  [2, "1d6+1 (min 3)"],
])("with Strength %i, a light weapon reads %s", (strength, formula) => {
  const fight = stage("A r", { rules: ["weapon-weight"], sheets: { A: { ...armedWith("club"), strength } } });
  expect(fight.preview("A", "r").notes).toEqual([`Damage ${formula}`]);
});
