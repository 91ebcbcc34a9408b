import { expect, test } from "vitest";
import { dashesOf, pointOnArc } from "./curves";

const [left, right] = [
  { x: 0, y: 0 },
  { x: 100, y: 0 },
];

test("an arc bulges up the screen, whichever way it flies", () => {
  expect(pointOnArc(left, right, 0.2, 0.5)).toEqual({ x: 50, y: -20 });
  expect(pointOnArc(right, left, 0.2, 0.5)).toEqual({ x: 50, y: -20 });
});

test("a dash runs on round a corner", () => {
  const dashes = dashesOf([left, right, { x: 100, y: 100 }], 90);
  expect(dashes.map((dash) => dash.length)).toEqual([2, 3, 2]);
});

test("a line of no length has no dashes, and an endless one has a bounded number", () => {
  expect(dashesOf([left, left], 10)).toEqual([]);
  expect(dashesOf([left, { x: 4e6, y: 0 }], 10)).toHaveLength(400);
});
