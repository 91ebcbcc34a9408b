import { expect, test } from "vitest";
import { armedWith, stage } from "../../games/martial/testing";
import { directionsOf } from "../../geometry";

const archer = { rules: ["trajectory"], sheets: { A: armedWith("bow") } };
const missed = (picks, faces) =>
  stage("A . B . r . s", archer).attack("A", "r", { dice: [1, 2, ...faces], picks });
const hpOfBystanders = (fight) => ["B", "s"].map((each) => fight.get(each).status.hp);

test("after a miss the GM picks a victim, or nobody", () => {
  expect(hpOfBystanders(missed(["s"], [3]))).toEqual([12, 5]);
  expect(hpOfBystanders(missed(["nobody"], []))).toEqual([12, 8]);
});

test("rolling for it is bare dice, nearest first, with no criticals", () => {
  expect(hpOfBystanders(missed(["roll"], [4, 4, 6, 6, 3]))).toEqual([12, 5]);
  expect(hpOfBystanders(missed(["roll"], [4, 5, 3]))).toEqual([9, 8]);
});

test("with nobody in the path the GM is not asked", () => {
  expect(stage("A . r", archer).attack("A", "r", { dice: [1, 2] }).asked).toEqual([]);
});

test("an arc needs more than short range, and endangers only where it lands", () => {
  const thrower = () => stage("A B . r . s", { ...archer, sheets: { A: armedWith("javelin") } });
  const choices = { flight: "arc" };
  const east = 1 + directionsOf({ kind: "square" }).findIndex(({ x, y }) => x === 1 && y === 0);
  expect(thrower().preview("B", "r", { choices }).missile).toBeUndefined();
  expect(stage("A . r", archer).preview("A", "r", { choices }).missile.arc).toBe(false);
  expect(
    hpOfBystanders(thrower().attack("A", "r", { choices, dice: [1, 2, east, 2], picks: ["s"] })),
  ).toEqual([12, 5]);
  expect(thrower().attack("A", "r", { choices, dice: [1, 2, east + 1] }).asked).toEqual([]);
});
