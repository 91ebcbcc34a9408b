import { type Board, boxNear, figuresIn } from "./board";
import type { Terrain } from "./terrain";
import { type Cell, FEET_PER_CELL, type Figure, type Space } from "./types";

type Measure = Pick<Terrain, "tiling" | "diagonals">;

export function feetBetween({ tiling, diagonals }: Measure, from: Cell, to: Cell): number {
  const x = to.x - from.x;
  const y = to.y - from.y;
  const longDiagonals = diagonals === "alternating" ? Math.floor(tiling.diagonalSteps(x, y) / 2) : 0;
  return (tiling.steps(x, y) + longDiagonals) * FEET_PER_CELL;
}

/** Feet between the two nearest cells, whatever the heights. */
export function groundDistance(terrain: Measure, a: Space, b: Space): number {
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

/** In feet: the greater of the ground and the height between two figures. */
export function distance(board: Board, a: Figure, b: Figure): number {
  return Math.max(groundDistance(board.terrain, a, b), Math.abs(a.height - b.height));
}

/** The other figures within so many feet, walls or not. */
export function figuresNear(board: Board, figure: Figure, feet: number): Figure[] {
  const isNear = (other: Figure) => other.id !== figure.id && distance(board, figure, other) <= feet;
  return figuresIn(board, boxNear(board.terrain, figure, feet), isNear);
}
