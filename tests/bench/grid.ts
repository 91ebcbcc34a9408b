import { DrawnPicture } from "../../rules/grid-finder/drawn-picture";
import { findGrid } from "../../rules/grid-finder/find-grid";
import { median, type Reading, timeOf } from "./timing";

const [WIDTH, HEIGHT] = [8660, 5780];
const GRID = { kind: "square", size: 140.3, origin: { x: 31, y: 77 } } as const;
const ROUNDS = 5;

/** Finding the grid in 50 megapixels, once they are decoded. */
export function gridMs(): Reading {
  const rgba = new DrawnPicture(WIDTH, HEIGHT).grid(GRID, { width: 2 }).rows(0, HEIGHT);
  const rows = (top: number, count: number) => rgba.subarray(4 * WIDTH * top, 4 * WIDTH * (top + count));
  const samples = Array.from({ length: ROUNDS }, () =>
    timeOf(() => {
      const size = findGrid({ width: WIDTH, height: HEIGHT, rows })?.size ?? 0;
      if (Math.abs(size - GRID.size) > 0.1)
        throw new Error(`It found cells of ${size} pixels, not ${GRID.size}.`);
    }),
  );
  return {
    value: Math.max(...samples),
    detail: `the slowest of ${ROUNDS} on ${WIDTH} × ${HEIGHT} pixels; median ${Math.round(median(samples))} ms`,
  };
}
