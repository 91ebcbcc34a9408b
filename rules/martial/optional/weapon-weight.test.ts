import { expect, test } from "vitest";
import { armedWith, stage } from "../testing";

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
