import * as fc from "fast-check";
import { expect, test } from "vitest";
import { cellKey, cornersOf } from "../../rules/geometry";
import { regionsOf, signedArea } from "./outlines";

const gridOf = (kind) => ({ kind, size: 1.3, origin: { x: 0.2, y: 0.7 } });

function shapesOf(...rows) {
  const cells = rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "#" ? [{ x, y }] : [])));
  return regionsOf(gridOf("square"), cells).map(({ outline, holes }) => [outline.length, holes.length]);
}

test("a block has one outline, and a gap in it is a hole", () => {
  expect(shapesOf("###", "#.#", "###")).toEqual([[12, 1]]);
});

test("squares that touch only at a corner are outlined apart", () => {
  expect(shapesOf("#.", ".#")).toEqual([
    [4, 0],
    [4, 0],
  ]);
});

test("an island in a hole is a region of its own", () => {
  expect(shapesOf("#####", "#...#", "#.#.#", "#...#", "#####")).toEqual([
    [4, 0],
    [20, 1],
  ]);
});

test.each(["square", "hex-pointy", "hex-flat"])(
  "on a %s grid, regions cover just their cells",
  async (kind) => {
    const grid = gridOf(kind);
    const coordinate = fc.integer({ min: -3, max: 3 });
    const someCells = fc.array(fc.record({ x: coordinate, y: coordinate }), { maxLength: 90, size: "max" });
    const property = fc.property(someCells, (cells) => {
      const loops = regionsOf(grid, cells).flatMap(({ outline, holes }) => [outline, ...holes]);
      const area = loops.reduce((sum, loop) => sum + signedArea(loop), 0);
      expect(area).toBeCloseTo(
        new Set(cells.map(cellKey)).size * signedArea(cornersOf(grid, { x: 0, y: 0 })),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  },
);
