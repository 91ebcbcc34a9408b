import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  areaOf,
  bystanderAt,
  cellKey,
  cellsOf,
  centreOf,
  cover,
  directionsOf,
  distance,
  lengthBetween,
} from "..";
import { minus, plus } from "../grid/vector";
import { positionsOn, RUNS } from "../testing/arbitrary";
import { boardWith, figure, idsOf } from "../testing/boards";

const FEW_RUNS = { ...RUNS, numRuns: 30 };
const SPAN = Array.from({ length: 23 }, (_, index) => index - 11);
const ALL_CELLS = SPAN.flatMap((x) => SPAN.map((y) => ({ x, y })));

test.each([
  [5, 4],
  [10, 12],
  [15, 24],
  [20, 44],
])("a %i ft burst covers %i open squares", (feet, count) => {
  const at = { x: 0, y: 0 };
  expect(areaOf(boardWith([]), { shape: "burst", feet, at, corner: at }).cells).toHaveLength(count);
});

test("a creature farther above a burst than its size is spared", () => {
  const board = boardWith([figure("a", 0, 0, { height: 10 }), figure("b", -1, 0, { height: 15 })]);
  const at = { x: 0, y: 0 };
  expect(idsOf(areaOf(board, { shape: "burst", feet: 10, at, corner: at }).caught)).toEqual(["a"]);
});

/** The shapes again, in floats and by other means: measured walks, angles and samples along the ray. */
function isInShape(grid, { shape, feet, at, corner, direction }, user, cell) {
  const open = boardWith([], { grid, diagonals: "alternating" });
  const apart = (from) => distance(open, from, bystanderAt(cell));
  const isSquare = grid.kind === "square";
  const [home, centre] = [centreOf(grid, at), centreOf(grid, cell)];
  const ahead = minus(centreOf(grid, plus(at, direction)), home);
  if (shape === "aura") return apart(user) <= feet;
  if (shape === "line") {
    const steps = [1, 2, 3, 4, 5, 6].map((n) => ({ x: home.x + ahead.x * n, y: home.y + ahead.y * n }));
    return apart(bystanderAt(at)) <= feet && steps.some((point) => lengthBetween(point, centre) < 0.01);
  }
  // From a corner, the first step is the diagonal one from the square across it.
  const across = isSquare && {
    x: corner.x - Number(cell.x >= corner.x),
    y: corner.y - Number(cell.y >= corner.y),
  };
  const isInBurst = apart(bystanderAt(across || at)) <= feet;
  if (shape === "burst" || !isInBurst) return isInBurst;
  const way = minus(centre, isSquare ? corner : home);
  const cosine =
    (way.x * ahead.x + way.y * ahead.y) / Math.hypot(way.x, way.y) / Math.hypot(ahead.x, ahead.y);
  return cosine >= Math.cos(Math.PI / (isSquare ? 4 : 6)) - 1e-9;
}

describe.each(["square", "hex-pointy"])("on a %s board", (kind) => {
  test.each(["burst", "cone", "line", "aura"])("the %s is what trying every cell gives", async (shape) => {
    const sizes = fc.constantFrom(5, 15, 30);
    await fc.assert(
      fc.property(positionsOn(kind), sizes, fc.nat(23), ({ figures, ...plan }, feet, turn) => {
        const { grid } = plan;
        const [user] = figures;
        const directions = directionsOf(grid);
        const corner = plus(user.at, { x: turn % 2, y: Math.floor(turn / 12) });
        const template = {
          shape,
          feet,
          at: user.at,
          corner,
          direction: directions[turn % directions.length],
        };

        const walls = boardWith([], plan);
        const source = shape === "aura" ? user : bystanderAt(user.at);
        const own = cellsOf(grid, user).map(cellKey);
        const expected = ALL_CELLS.filter((cell) => {
          if (shape !== "burst" && own.includes(cellKey(cell))) return false;
          return (
            isInShape(grid, template, user, cell) && cover(walls, source, bystanderAt(cell)).degree !== "full"
          );
        });
        const keys = expected.map(cellKey);
        const victims = figures.filter((each) =>
          cellsOf(grid, each).some((cell) => keys.includes(cellKey(cell))),
        );

        const { cells, caught } = areaOf(boardWith(figures, plan), template, user);
        expect(cells).toEqual(expected);
        expect(idsOf(caught).sort()).toEqual(idsOf(victims).sort());
      }),
      FEW_RUNS,
    );
  });
});
