import { expect, test } from "vitest";
import { facesFit, sum } from "../play/dice";
import type { Answerer } from "../play/questions";
import { enumerate } from "./enumerate";

const roll = (answerer: Answerer, count: number, sides: number) =>
  answerer.roll({ kind: "roll", count, sides, prompt: "", side: "party" });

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
