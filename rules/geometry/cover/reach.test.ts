import { expect, test } from "vitest";
import { distance, engagedWith, inReach, meleeOf } from "..";
import { barrier, boardWith, figure, idsOf } from "../testing/boards";

const hero = figure("A", 0, 0);

test("diagonals are 5 ft each, or 5 and 10 by turns", () => {
  const far = figure("r", 3, 3);
  expect(distance(boardWith([]), hero, far)).toBe(15);
  expect(distance(boardWith([], { diagonals: "alternating" }), hero, far)).toBe(20);
});

test("height counts when it is the greater", () => {
  const flyer = figure("r", 1, 0, { height: 20 });
  expect(distance(boardWith([]), hero, flyer)).toBe(20);
  expect(inReach(boardWith([]), hero, flyer, 10)).toBe(false);
});

test("a spear takes in two diagonals although they are 15 ft", () => {
  const board = boardWith([], { diagonals: "alternating" });
  expect(inReach(board, hero, figure("r", 2, 2), 10)).toBe(true);
  expect(inReach(board, hero, figure("r", 3, 0), 10)).toBe(false);
});

test("nothing is reached through a wall, but bars are no obstacle", () => {
  const reaches = (kind) =>
    inReach(boardWith([], { barriers: [barrier(kind, 1, -3, 1, 3)] }), hero, figure("r", 1, 0), 5);
  expect([reaches("wall"), reaches("window")]).toEqual([false, true]);
});

test("a melee runs from foe to foe, past the fallen and the neutral", () => {
  const board = boardWith([
    hero,
    figure("r", 1, 0),
    figure("B", 3, 0, { reach: 10 }),
    figure("s", 0, 1, { posture: "down" }),
    figure("n", 1, 1, { side: "neutral" }),
    figure("t", 9, 0),
  ]);
  expect(idsOf(engagedWith(board, hero))).toEqual(["r"]);
  expect(idsOf(meleeOf(board, hero))).toEqual(["r", "B"]);
});
