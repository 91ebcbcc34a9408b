import { expect, test } from "vitest";
import { lastLevel, levelFor, rectOfTile, tilesIn } from "./pyramid";

const picture = { width: 2100, height: 1000 };
const map = { width: 21, height: 10 };

test.each([
  [100, 0],
  [512, 0],
  [513, 1],
  [1024, 1],
  [1025, 2],
  [20000, 6],
])("a picture %i px wide is one tile at level %i", (width, level) => {
  expect(lastLevel({ width, height: 80 })).toBe(level);
});

test.each([
  [9000, 0],
  [2100, 0],
  [1400, 0],
  [1050, 1],
  [500, 2],
  [10, 3],
])("shown %i px wide, it is read at level %i", (shown, level) => {
  expect(levelFor(picture, shown)).toBe(level);
});

test("only the tiles in view are wanted", () => {
  const tiles = tilesIn(picture, map, 0, { x: 5, y: -3, width: 1, height: 4 });
  expect(tiles).toEqual([0, 1].map((column) => ({ level: 0, column, row: 0 })));
  expect(tilesIn(picture, map, 0, { x: 21.5, y: 0, width: 5, height: 5 })).toEqual([]);
  expect(tilesIn(picture, map, 0, { x: -9, y: 0, width: 5, height: 5 })).toEqual([]);
});

test.each([0, 1, 2, 3])("the tiles of level %i cover the map exactly", (level) => {
  const tiles = tilesIn(picture, map, level, { x: -5, y: -5, width: 99, height: 99 });
  const rects = tiles.map((tile) => rectOfTile(picture, map, tile));
  expect(rects.reduce((sum, { width, height }) => sum + width * height, 0)).toBeCloseTo(210);
});
