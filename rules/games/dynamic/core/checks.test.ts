import { expect, test } from "vitest";
import { stage } from "../testing";
import { degreeOf } from "./checks";

test.each([
  [7, 0],
  [8, 5],
  [17, 5],
  [18, 15],
])("against AC 18, a %i at +10 with 5 damage rolled does %i", (die, damage) => {
  const fight = stage("A r").attack("A", "r", { dice: damage > 0 ? [die, 5] : [die] });
  expect(fight.get("r").status.hp).toBe(30 - damage);
});

test("a total of 38 against AC 18 is two increments, for 25 damage", () => {
  expect(
    stage("A r")
      .attack("A", "r", { adHoc: 10, dice: [18, 5] })
      .get("r").status.hp,
  ).toBe(5);
});

test.each([
  [10, 21, 21, 1],
  [10, 10, 21, -1],
  [10, 1, 21, -2],
  [1, 20, 10, 0],
  [1, 20, 21, -1],
  [20, 10, 31, 0],
  [20, 1, 31, -1],
])("a %i at +%i against DC %i is on rung %i", (die, bonus, dc, degree) =>
  expect(degreeOf(die, bonus, dc)).toBe(degree),
);
