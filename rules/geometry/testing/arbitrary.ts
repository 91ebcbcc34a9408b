import * as fc from "fast-check";
import { type Barrier, cellKey, cellsOf, type Diagonals, directionsOf, type Figure, type Grid } from "..";
import { toMap, UNIT } from "../grid/tiling";
import { gridOf } from "./boards";

export const RUNS = { seed: 20, numRuns: 300 };

/** The first figure attacks the second. */
export type Position = { grid: Grid; diagonals: Diagonals; barriers: Barrier[]; figures: Figure[] };

const pair = (limit: number) => {
  const whole = fc.integer({ min: -limit, max: limit });
  return fc.record({ x: whole, y: whole }, { noNullPrototype: true });
};

/** Crowded, with barrier ends on centres, corners and halfway between, so that ties are common. */
export function positionsOn(kind: Grid["kind"]): fc.Arbitrary<Position> {
  const grid = gridOf(kind);
  const end = pair(12).map(({ x, y }) => toMap(grid, { x: (x * UNIT) / 2, y: (y * UNIT) / 2 }));
  const barrier = fc.record({ kind: fc.constantFrom("wall", "wall", "window", "low"), from: end, to: end });
  const figure = fc.record({
    side: fc.constantFrom("party", "party", "foes", "foes", "neutral"),
    at: pair(3),
    size: fc.constantFrom(1, 1, 1, 1, 2, 3, 4),
    facing: fc.constantFrom(...directionsOf(grid)),
    height: fc.constant(0),
    reach: fc.constantFrom(5, 10, 15),
    posture: fc.constantFrom("standing", "standing", "standing", "prone", "down"),
  });
  return fc
    .record({
      grid: fc.constant(grid),
      diagonals: fc.constantFrom("equal", "alternating"),
      barriers: fc.array(barrier, { maxLength: 4 }).map(numbered),
      figures: fc
        .array(figure, { minLength: 6, maxLength: 14 })
        .map((figures) => apart(grid, numbered(figures))),
    })
    .filter(({ figures }) => figures.length >= 2);
}

function numbered<Item>(items: Item[]): (Item & { id: string })[] {
  return items.map((item, index) => ({ ...item, id: `${index}` }));
}

function apart(grid: Grid, figures: Figure[]): Figure[] {
  const taken = new Set<string>();
  return figures.filter((figure) => {
    const cells = cellsOf(grid, figure).map(cellKey);
    if (cells.some((cell) => taken.has(cell))) return false;
    for (const cell of cells) taken.add(cell);
    return true;
  });
}
