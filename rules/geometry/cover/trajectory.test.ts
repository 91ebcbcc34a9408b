import { expect, test } from "vitest";
import { trajectory } from "..";
import { barrier, boardWith, figure, gridOf, idsOf } from "../testing/boards";

const [archer, target] = [figure("A", 0, 0), figure("r", 4, 0)];
const crowd = [
  figure("t", 30, 0),
  figure("s", 6, 0),
  figure("B", 2, 0),
  figure("C", -1, 0),
  figure("D", 3, 0, { posture: "prone" }),
];

test("a shot endangers those who stand in its way, nearest first, to the end of its range", () => {
  const shot = trajectory(boardWith([archer, target, ...crowd]), archer, target, 60);
  expect([idsOf(shot.inPath), shot.end]).toEqual([["B", "s"], { x: 12.5, y: 0.5 }]);
});

test("it flies through a window and stops at a far wall", () => {
  const barriers = [barrier("window", 5, -2, 5, 2), barrier("wall", 25, -2, 25, 2)];
  const shot = trajectory(boardWith([archer, target, ...crowd], { barriers }), archer, target, Infinity);
  expect([idsOf(shot.inPath), shot.end]).toEqual([["B", "s"], { x: 25, y: 0.5 }]);
});

test("along a hex edge it misses two men, but enters an ogre who has both hexes", () => {
  const beyond = figure("r", 2, 2);
  const inPath = (...others) =>
    idsOf(trajectory(boardWith(others, { grid: gridOf("hex-pointy") }), archer, beyond, 60).inPath);
  expect(inPath(figure("s", 4, 3), figure("t", 3, 4))).toEqual([]);
  expect(inPath(figure("o", 3, 3, { size: 2 }))).toEqual(["o"]);
});

test("a shot straight up endangers nobody", () => {
  const flyer = figure("r", 0, 0, { height: 30 });
  expect(trajectory(boardWith(crowd), archer, flyer, 60)).toEqual({ inPath: [], end: { x: 0.5, y: 0.5 } });
});
