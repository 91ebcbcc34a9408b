import { expect, test } from "vitest";
import { facesFit, sum } from "./dice";
import { enumerate, TooManyWays } from "./enumerate";
import type { Answerer } from "./questions";

const roll = (answerer: Answerer, count: number, sides: number) =>
  answerer.roll({ kind: "roll", count, sides, prompt: "", side: "party" }).faces;

const chanceOf = (results, value) =>
  sum(results.filter((each) => each.value === value).map(({ chance }) => chance));

test("each total comes once, on faces that the dice can show", () => {
  const results = enumerate((answerer) => roll(answerer, 3, 6));
  expect(results.map(({ value }) => sum(value))).toEqual(Array.from({ length: 16 }, (_, index) => index + 3));
  expect(results.every(({ value }) => facesFit({ count: 3, sides: 6 }, value))).toBe(true);
  expect(results[7].chance).toBeCloseTo(27 / 216, 12);
});

test("a later roll may depend on an earlier one", () => {
  const results = enumerate((answerer) => (sum(roll(answerer, 1, 6)) > 4 ? sum(roll(answerer, 2, 6)) : 0));
  expect(chanceOf(results, 0)).toBeCloseTo(4 / 6, 12);
  expect(chanceOf(results, 7)).toBeCloseTo((2 / 6) * (6 / 36), 12);
});

test("a merged step is played on once for each distinct result", () => {
  const results = enumerate((answerer) => answerer.merge(() => sum(roll(answerer, 2, 6)) >= 8));
  expect(results.map(({ value }) => value)).toEqual([false, true]);
  expect(chanceOf(results, true)).toBeCloseTo(15 / 36, 12);
});

test.each([
  [{ count: 2, sides: 20, keep: "highest" }, 20, 39 / 400],
  [{ count: 2, sides: 20, keep: "lowest" }, 20, 1 / 400],
  [{ count: 3, sides: 6, keep: "highest" }, 12, 16 / 216],
])("%o comes to %d with its exact chance", (dice, total, chance) => {
  const results = enumerate(
    (answerer) => answerer.roll({ kind: "roll", ...dice, prompt: "", side: "party" }).total,
  );
  expect(chanceOf(results, total)).toBeCloseTo(chance, 12);
  expect(sum(results.map((each) => each.chance))).toBeCloseTo(1, 12);
});

test("a search that is plainly too wide is given up at its first way", () => {
  let ways = 0;
  const fiveDarts = (answerer) => [ways++, ...Array.from({ length: 5 }, () => roll(answerer, 1, 4))];
  expect(() => enumerate(fiveDarts, 200)).toThrow(TooManyWays);
  expect(ways).toBe(1);
});

test("a search is not given up because one late branch forks widely", () => {
  const criticalOnly = (answerer) => (sum(roll(answerer, 1, 20)) === 20 ? sum(roll(answerer, 1, 100)) : 0);
  expect(enumerate(criticalOnly, 200)).toHaveLength(119);
});
