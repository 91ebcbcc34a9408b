import { describe, expect, test } from "vitest";
import {
  anchorAt,
  cellAt,
  cellKey,
  cellsOf,
  cellsWithin,
  centreOf,
  cornersOf,
  directionsOf,
  facingAngle,
  facingToward,
  lengthBetween,
  middleOf,
  snapPoint,
} from "..";
import { gridOf } from "../testing/boards";
import { along } from "./vector";

describe.each(["square", "hex-pointy", "hex-flat"])("a %s grid", (kind) => {
  const grid = { kind, size: 1.3, origin: { x: 0.4, y: -2 } };
  const cell = { x: -3, y: 7 };
  const centre = centreOf(grid, cell);

  test("finds a cell from just inside each corner, and snaps to that corner", () => {
    for (const corner of cornersOf(grid, cell)) {
      expect(cellAt(grid, along(centre, corner, 0.99))).toEqual(cell);
      expect(snapPoint(grid, along(centre, corner, 0.6))).toEqual(corner);
    }
  });

  test("has its size between neighbouring centres", () => {
    expect(lengthBetween(centre, centreOf(grid, { x: -2, y: 7 }))).toBeCloseTo(1.3);
  });

  test("lists directions clockwise, and faces each neighbour", () => {
    const directions = directionsOf(grid);
    for (const [index, direction] of directions.entries()) {
      const turned = facingAngle(grid, direction) - facingAngle(grid, directions.at(index - 1));
      expect(Math.sin(turned)).toBeCloseTo(Math.sin((2 * Math.PI) / directions.length));
      const neighbour = centreOf(grid, { x: cell.x + direction.x, y: cell.y + direction.y });
      expect(facingToward(grid, centre, neighbour)).toEqual(direction);
    }
  });

  test.each([1, 2, 3])("finds a token of size %i from its middle", (size) => {
    expect(anchorAt(grid, middleOf(grid, { at: cell, size }), size)).toEqual(cell);
  });

  test("covers a rectangle with cells", () => {
    const cells = cellsWithin(grid, { x: 0, y: 0, width: 9, height: 5 }).map(cellKey);
    for (let x = 0.05; x < 9; x += 0.3) {
      for (let y = 0.05; y < 5; y += 0.3) expect(cells).toContain(cellKey(cellAt(grid, { x, y })));
    }
  });
});

test("squares that only touch a rectangle are not within it", () => {
  expect(cellsWithin(gridOf("square"), { x: 0, y: 0, width: 3, height: 2 })).toHaveLength(6);
});

test("large tokens take 4 and 9 squares, or 3 and 7 hexes", () => {
  const counts = (kind) => [2, 3].map((size) => cellsOf(gridOf(kind), { at: { x: 0, y: 0 }, size }).length);
  expect([counts("square"), counts("hex-flat")]).toEqual([
    [4, 9],
    [3, 7],
  ]);
});
