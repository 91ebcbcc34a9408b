import { describe, expect, test } from "vitest";
import { cellAt, centreOf, lengthBetween, snapPoint } from "../geometry";
import { DrawnPicture } from "./drawn-picture";
import { findGrid } from "./find-grid";

const [WIDTH, HEIGHT] = [760, 560];
const CORNERS = [0, WIDTH].flatMap((x) => [0, HEIGHT].map((y) => ({ x, y })));
const ROOM = { x: 120, y: 90, width: 470, height: 340 };

const ground = () => new DrawnPicture(WIDTH, HEIGHT);
const gridOf = (size, kind = "square") => ({ kind, size, origin: { x: 17.3, y: 29.2 } });
const steps = (step, end) => Array.from({ length: Math.ceil(end / step) }, (_, index) => index * step);
const line = (x1, y1, x2, y2) => ({ from: { x: x1, y: y1 }, to: { x: x2, y: y2 } });

/** To a twentieth of a cell in every corner. */
function expectToFind(grid, picture, namedSize) {
  const found = findGrid(picture, namedSize);
  expect(found).toMatchObject({ kind: grid.kind, size: expect.closeTo(grid.size, 0), isDoubtful: false });
  const nearest = (on, point) =>
    on.kind === "square" ? snapPoint(on, point) : centreOf(on, cellAt(on, point));
  for (const point of CORNERS.map((corner) => nearest(grid, corner)))
    expect(lengthBetween(point, nearest(found, point))).toBeLessThan(grid.size / 20);
}

describe.each(["square", "hex-pointy", "hex-flat"])("a %s grid is found", (kind) => {
  test.each([
    ["faint", 31.7, { ink: 0.1, width: 1 }],
    ["light", 43.5, { ink: -0.3 }],
    ["dashed", 52.2, { ink: 0.6, dash: 5 }],
    ["thick", 60.4, { ink: 0.8, width: 6 }],
  ])("in %s lines", (_, size, pen) => {
    const grid = gridOf(size, kind);
    expectToFind(grid, ground().grid(grid, pen));
  });
});

describe("squares are found", () => {
  const grid = gridOf(36.6);

  test("in dots", () => {
    expectToFind(grid, ground().grid(grid, { ink: 0.6, dash: 2 }));
  });

  test("with every fifth line heavier", () => {
    expectToFind(
      grid,
      ground()
        .grid(grid, { ink: 0.2 })
        .grid(gridOf(5 * grid.size), { ink: 0.7, width: 3 }),
    );
  });

  test("in one room only, within a border", () => {
    const border = [line(9, 9, 751, 9), line(751, 9, 751, 551), line(751, 551, 9, 551), line(9, 551, 9, 9)];
    expectToFind(grid, ground().grid(grid, {}, ROOM).lines(border, { ink: 1, width: 18 }));
  });

  test.each([2, 3])("over a floor of %d tiles to the cell", (tiles) => {
    const cells = gridOf(54.3);
    expectToFind(
      cells,
      ground()
        .grid(gridOf(cells.size / tiles), { ink: 0.6 }, ROOM)
        .grid(cells, { ink: 0.3 }),
    );
  });

  test("over planks", () => {
    const planks = steps(13, WIDTH).map((x) => line(x, 0, x, HEIGHT));
    expectToFind(grid, ground().lines(planks, { ink: 0.6 }).grid(grid));
  });
});

describe("there is no grid in", () => {
  const rows = steps(24, HEIGHT);
  const courses = rows.map((y) => line(0, y, WIDTH, y));
  const joints = rows.flatMap((y, row) =>
    steps(48, WIDTH).map((x) => line(x + (row % 2) * 24, y, x + (row % 2) * 24, y + 24)),
  );

  test.each([
    ["bare ground", []],
    ["planks", courses],
    ["bricks", [...courses, ...joints]],
    [
      "cells that are not square",
      [
        ...steps(40, HEIGHT).map((y) => line(0, y, WIDTH, y)),
        ...steps(41.5, WIDTH).map((x) => line(x, 0, x, HEIGHT)),
      ],
    ],
  ])("%s", (_, lines) => {
    expect(findGrid(ground().lines(lines))).toBeUndefined();
  });
});

test("where every second line is heavier, only the file's name can settle it", () => {
  const [fine, coarse] = [gridOf(21), gridOf(42)];
  const picture = ground().grid(fine, { ink: 0.2 }).grid(coarse, { ink: 0.6 });
  expect(findGrid(picture)).toBeUndefined();
  expectToFind(fine, picture, 21);
  expectToFind(coarse, picture, 42);
});

test.each([0.3, -0.3])(
  "a floor's pattern of ink %d, a fifth of a cell beside the grid, puts its place in doubt",
  (ink) => {
    const grid = gridOf(70);
    const pattern = { ...grid, origin: { x: grid.origin.x + 14, y: grid.origin.y + 14 } };
    const found = findGrid(ground().grid(grid, { ink: 0.25 }).grid(pattern, { ink }));
    expect(found).toMatchObject({ size: expect.closeTo(70, 0), isDoubtful: true });
  },
);

test("a name that the picture belies is ignored", () => {
  expectToFind(gridOf(40), ground().grid(gridOf(40)), 70);
});
