import * as fc from "fast-check";
import { expect, test } from "vitest";
import { canStand, cellKey, createBoard, findPath, reachableCells, withFigure } from "..";
import { positionsOn, RUNS } from "../testing/arbitrary";
import { barrier, boardWith, figure } from "../testing/boards";

const hero = figure("A", 0, 0);
const corridor = { size: { width: 6, height: 1 } };
const feetTo = (board, x, y, walker = hero) => findPath(board, walker, { x, y })?.feet;

test("of equally short paths it takes the straightest", () => {
  const route = (x, y) =>
    findPath(boardWith([hero]), hero, { x, y })
      .cells.map(cellKey)
      .join(" ");
  expect(route(4, 0)).toBe("0,0 1,0 2,0 3,0 4,0");
  expect(route(6, 2)).toBe("0,0 1,0 2,1 3,1 4,1 5,2 6,2");
});

test("diagonals alternate along the whole path", () => {
  const board = boardWith([hero], { diagonals: "alternating" });
  expect([1, 2, 3, 4].map((n) => feetTo(board, n, n))).toEqual([5, 15, 20, 30]);
});

test("a fence and difficult ground add 5 ft each", () => {
  const mud = [
    { x: 3, y: 0 },
    { x: 4, y: 0 },
    { x: 4, y: 1 },
    { x: 3, y: 1 },
  ];
  expect(
    feetTo(
      boardWith([hero], { ...corridor, barriers: [barrier("low", 3, 0, 3, 1)], difficult: [mud] }),
      4,
      0,
    ),
  ).toBe(30);
});

test("it goes round a wall without cutting the corner, and never off the map", () => {
  const barriers = [barrier("wall", 1, 0, 1, 1)];
  expect(feetTo(boardWith([hero], { barriers }), 1, 0)).toBe(15);
  expect(feetTo(boardWith([hero], { ...corridor, barriers }), 1, 0)).toBeUndefined();
  expect(feetTo(boardWith([hero], corridor), 6, 0)).toBeUndefined();
});

test("it passes allies and the fallen but no standing foe, and ends on none of them", () => {
  const past = (other) => [3, 2].map((x) => feetTo(boardWith([hero, other], corridor), x, 0));
  expect(past(figure("B", 2, 0))).toEqual([15, undefined]);
  expect(past(figure("r", 2, 0, { posture: "down" }))).toEqual([15, undefined]);
  expect(past(figure("r", 2, 0))).toEqual([undefined, undefined]);
});

test("no path ends on a cell whose centre is on a wall", () => {
  expect(
    feetTo(boardWith([hero], { barriers: [barrier("wall", 2.5, 0.5, 2.5, 0.5)] }), 2, 0),
  ).toBeUndefined();
});

test("an ogre needs a doorway as wide as itself", () => {
  const ogre = figure("o", 0, 0, { size: 2 });
  const through = (gap) =>
    boardWith([ogre], { size: { width: 6, height: 4 }, barriers: [barrier("wall", 3, gap, 3, 4)] });
  expect([1, 2].map((gap) => feetTo(through(gap), 4, 0, ogre))).toEqual([undefined, 20]);
});

test("a token far off the map has nowhere to go", () => {
  const lost = figure("A", -40, 0);
  expect(feetTo(boardWith([lost], corridor), 0, 0, lost)).toBeUndefined();
  expect(reachableCells(boardWith([lost], corridor), lost, 30)).toEqual([{ cell: lost.at, feet: 0 }]);
});

test("a kept search is dropped when someone else moves", () => {
  const board = boardWith([hero], corridor);
  expect(feetTo(board, 4, 0)).toBe(20);
  expect(feetTo(withFigure(board, figure("r", 2, 0)), 4, 0)).toBeUndefined();
});

test.each(["square", "hex-flat"])(
  "hovering in any order gives the paths of a fresh search: %s",
  async (kind) => {
    const cell = fc.record({ x: fc.integer({ min: -5, max: 5 }), y: fc.integer({ min: -5, max: 5 }) });
    await fc.assert(
      fc.property(positionsOn(kind), fc.array(cell), ({ figures, ...plan }, hovered) => {
        const [walker] = figures;
        const board = boardWith(figures, plan);
        const reachable = new Map(
          reachableCells(board, walker, 25).map(({ cell, feet }) => [cellKey(cell), feet]),
        );
        for (const to of hovered) {
          const path = findPath(board, walker, to);
          expect(path).toEqual(findPath(createBoard(board.terrain, figures), walker, to));
          expect(reachable.get(cellKey(to))).toBe(path?.feet <= 25 ? path.feet : undefined);
          if (path?.feet)
            expect([path.cells[0], path.cells.at(-1), canStand(board, walker, to)]).toEqual([
              walker.at,
              to,
              true,
            ]);
        }
      }),
      { ...RUNS, numRuns: 60 },
    );
  },
);

test("a foe in the only doorway shuts a room off, and no more than that", () => {
  const barriers = [barrier("wall", 4, 1, 4, 3)];
  const board = boardWith([hero, figure("r", 4, 0)], { size: { width: 7, height: 3 }, barriers });
  expect([feetTo(board, 6, 2), feetTo(board, 5, 0), feetTo(board, 3, 2)]).toEqual([undefined, undefined, 15]);
});
