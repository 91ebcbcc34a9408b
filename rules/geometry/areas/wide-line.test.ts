import { expect, test } from "vitest";
import { areaCells, createTerrain } from "..";

const cellsOfLine = (kind, width, direction) => {
  const grid = { kind, size: 1, origin: { x: 0, y: 0 } };
  const terrain = createTerrain({ grid, size: { width: 40, height: 40 }, diagonals: "equal", barriers: [] });
  const at = { x: 10, y: 15 };
  return areaCells(terrain, { shape: "line", feet: 30, width, at, direction }, { at, size: 1 });
};

test.each(["square", "hex-pointy", "hex-flat"])(
  "on a %s grid, a line has a lane for each 5 ft of width",
  (kind) => {
    for (const direction of [
      { x: 1, y: 0 },
      { x: 0, y: -1 },
    ]) {
      const counts = [undefined, 10, 15].map((width) => cellsOfLine(kind, width, direction).length);
      expect(counts).toEqual([6, 12, 18]);
    }
  },
);
