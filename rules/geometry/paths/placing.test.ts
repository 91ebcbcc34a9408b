import { expect, test } from "vitest";
import { cellKey, cellsOf, nearestFreeCells, slide } from "..";
import { barrier, boardWith, figure } from "../testing/boards";

const size = { width: 10, height: 4 };
const partition = barrier("wall", 4, 0, 4, 4);

test("eight foes gather round a taken cell", () => {
  const cells = nearestFreeCells(boardWith([figure("A", 5, 1)], { size }), 1, { x: 5, y: 1 }, 8);
  expect(cells.map(cellKey).sort()).toEqual(["4,0", "4,1", "4,2", "5,0", "5,2", "6,0", "6,1", "6,2"]);
});

test("they fill a room and do not spill through its wall", () => {
  const cells = nearestFreeCells(boardWith([], { size, barriers: [partition] }), 1, { x: 3, y: 1 }, 20);
  expect([cells.length, Math.max(...cells.map(({ x }) => x))]).toEqual([16, 3]);
});

test("large ones do not overlap, even when asked for from off the map", () => {
  const board = boardWith([], { size });
  const cells = nearestFreeCells(board, 2, { x: 50, y: 50 }, 3).flatMap((at) =>
    cellsOf(board.terrain.grid, { at, size: 2 }),
  );
  expect(new Set(cells.map(cellKey)).size).toBe(12);
});

test("a push stops at a wall, another token or the map's edge", () => {
  const pushed = figure("r", 1, 1);
  const board = boardWith([pushed, figure("s", 1, 3)], { size, barriers: [partition] });
  expect(slide(board, pushed, { x: 1, y: 0 }, 1).to).toEqual({ x: 2, y: 1 });
  expect(slide(board, pushed, { x: 1, y: 0 }, 9).to).toEqual({ x: 3, y: 1 });
  expect(slide(board, pushed, { x: 0, y: 1 }, 9).to).toEqual({ x: 1, y: 2 });
  expect(slide(board, pushed, { x: -1, y: 0 }, 9).to).toEqual({ x: 0, y: 1 });
});
