import { type Body, type Cell, FEET_PER_CELL, type Figure, type Space } from "../grid/types";
import { type Board, boxNear, figuresIn } from "./board";
import { levelOf } from "./levels";
import type { Terrain } from "./terrain";

type Measure = Pick<Terrain, "tiling" | "diagonals">;

export function feetBetween({ tiling, diagonals }: Measure, from: Cell, to: Cell): number {
  const x = to.x - from.x;
  const y = to.y - from.y;
  const longDiagonals = diagonals === "alternating" ? Math.floor(tiling.diagonalSteps(x, y) / 2) : 0;
  return (tiling.steps(x, y) + longDiagonals) * FEET_PER_CELL;
}

/** Feet between the two nearest cells, whatever the heights. */
export function groundDistance(terrain: Measure, a: Space, b: Space): number {
  if (a.size === 1 && b.size === 1) return feetBetween(terrain, a.at, b.at);
  const { shapes } = terrain.tiling;
  let nearest = Infinity;
  for (const own of shapes[a.size]) {
    for (const other of shapes[b.size]) {
      const from = { x: a.at.x + own.x, y: a.at.y + own.y };
      const to = { x: b.at.x + other.x, y: b.at.y + other.y };
      nearest = Math.min(nearest, feetBetween(terrain, from, to));
    }
  }
  return nearest;
}

/** Feet between two bodies. The difference in level counts as one more axis. */
export function feetApart(terrain: Terrain, a: Body, b: Body, diagonals = terrain.diagonals): number {
  const { grid, tiling } = terrain;
  const across = groundDistance(diagonals === terrain.diagonals ? terrain : { tiling, diagonals }, a, b);
  const up = Math.abs(levelOf(terrain, a) - levelOf(terrain, b));
  if (diagonals === "equal" || grid.kind !== "square") return Math.max(across, up);
  return Math.max(across, up) + Math.floor(Math.min(across, up) / (2 * FEET_PER_CELL)) * FEET_PER_CELL;
}

export const distance = (board: Board, a: Body, b: Body): number => feetApart(board.terrain, a, b);

/** The other figures within so many feet, walls or not. */
export function figuresNear(board: Board, figure: Figure, feet: number): Figure[] {
  const isNear = (other: Figure) => other.id !== figure.id && distance(board, figure, other) <= feet;
  return figuresIn(board, boxNear(board.terrain, figure, feet), isNear);
}
