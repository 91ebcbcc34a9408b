import { expect, test } from "vitest";
import { stage } from "../../../games/martial/testing";

test("a natural 12 hits any Defense, for normal damage and 2d6", () => {
  const fight = stage("A r", { sheets: { r: { defense: 30, maxHp: 15 } } });
  fight.attack("A", "r", { dice: [6, 6, 2, 3, 2] });
  expect(fight.log).toEqual([
    "A critically hits r with the sword: a natural 12.",
    "r takes 8 damage, and has 7 of 15 HP.",
  ]);
});
