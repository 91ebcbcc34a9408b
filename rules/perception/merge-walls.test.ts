import { expect, test } from "vitest";
import { mergeWalls } from "./merge-walls";

const segment = (x, y, toX, toY) => ({ from: { x, y }, to: { x: toX, y: toY } });

test("walls merge where they run straight on, and keep their gaps and corners", () => {
  const walls = [
    segment(2, 0, 1, 0),
    segment(0, 0, 1, 0),
    segment(1.5, 0, 3, 0),
    segment(4, 0, 5, 0),
    segment(3, 0, 3, 2),
    segment(1, 0, 1, 0),
  ];
  expect(mergeWalls(walls)).toEqual([segment(0, 0, 3, 0), segment(3, 0, 3, 2), segment(4, 0, 5, 0)]);
});
