import { expect, test } from "vitest";
import { cellAt, centreOf, snapPoint } from "../../../../rules/geometry";
import { gridThrough } from "./pins";

const origin = { x: 0.37, y: 0.81 };
const near = ({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

test.each([
  ["hex-pointy", { x: 20, y: 13 }, 13],
  ["hex-flat", { x: 21, y: 4 }, 21],
])("two centres give back a %s grid", (kind, cell, count) => {
  const truth = { kind, size: 1.37, origin };
  const grid = gridThrough(kind, centreOf(truth, cell), origin, count);
  const far = centreOf(truth, { x: 40, y: 30 });
  expect(grid.size).toBeCloseTo(1.37, 6);
  expect(centreOf(grid, cellAt(grid, far))).toEqual(near(far));
});

test("a slip across the count is shared between the pins", () => {
  const grid = gridThrough("square", { x: 2, y: 2 }, { x: 32, y: 8.2 }, 20);
  expect(grid.size).toBe(1.5);
  expect(snapPoint(grid, { x: 2, y: 2 })).toEqual(near({ x: 2, y: 2.1 }));
});
