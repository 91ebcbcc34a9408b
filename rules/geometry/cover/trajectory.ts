import { type Board, figuresIn, goTogether } from "../board/board";
import { distance, feetBetween } from "../board/distance";
import { type Terrain, wallsIn } from "../board/terrain";
import { cellsOf, latticeMiddle } from "../grid/grid";
import { barring, passageOf, stretchOn } from "../grid/lines";
import { CELL_WIDTH, toMap } from "../grid/tiling";
import { FEET_PER_CELL, type Figure, type Point, type Segment } from "../grid/types";
import { along, boxAround, lengthBetween } from "../grid/vector";
import { isFullyCovered } from "./full-cover";
import { isAtHeightOf, type Slope, slopeBetween } from "./sightline";

export type Trajectory = {
  /** Everyone but the target whom the shot could hit, nearest first. */
  inPath: Figure[];
  /** Where it meets a wall or runs out of range. */
  end: Point;
};

/** Walls are looked for a leg at a time, so that a shot indoors never searches the whole map. */
const LEG = 8 * CELL_WIDTH;

/** A large figure can be in range although the ray enters it farther off. */
const SLACK_FEET = 6 * FEET_PER_CELL;

export function trajectory(board: Board, shooter: Figure, target: Figure, rangeFeet: number): Trajectory {
  const { terrain } = board;
  const { grid, tiling, bounds } = terrain;
  const ray = { from: latticeMiddle(tiling, shooter), to: latticeMiddle(tiling, target) };
  const feetToTarget = feetBetween(terrain, tiling.cellAt(ray.from), tiling.cellAt(ray.to));
  if (feetToTarget === 0) return { inPath: [], end: toMap(grid, ray.to) };

  const feetAcrossMap = ((bounds.maxX - bounds.minX + bounds.maxY - bounds.minY) / grid.size) * FEET_PER_CELL;
  const range = Math.min(rangeFeet, Math.max(feetAcrossMap, feetToTarget));
  const farthest = (2 * range + SLACK_FEET) / feetToTarget;
  const wall = firstWall(terrain, ray, farthest);
  const slope = slopeBetween(terrain, shooter, target);
  const isExposed = (figure: Figure) =>
    !goTogether(figure, shooter) &&
    figure.id !== target.id &&
    figure.posture === "standing" &&
    distance(board, shooter, figure) <= rangeFeet;
  const inPath = figuresIn(board, boxAround([ray.from, along(ray.from, ray.to, wall)]), isExposed)
    .map((figure) => ({ figure, share: entryInto(terrain, ray, slope, figure) }))
    .filter(({ figure, share }) => share < wall && !isFullyCovered(terrain, shooter, figure))
    .sort((a, b) => a.share - b.share)
    .map(({ figure }) => figure);
  const end = along(ray.from, ray.to, Math.min(wall, range / feetToTarget));
  return { inPath, end: toMap(grid, end) };
}

/** The share of the ray at which it first meets a wall, or else `farthest`. */
function firstWall(terrain: Terrain, ray: Segment, farthest: number): number {
  const leg = LEG / lengthBetween(ray.from, ray.to);
  let first = farthest;
  for (let start = 0; start < first; start += leg) {
    const box = boxAround([along(ray.from, ray.to, start), along(ray.from, ray.to, start + leg)], 1);
    for (const wall of wallsIn(terrain, box)) {
      const stretch = stretchOn(ray, wall);
      if (stretch && stretch.last >= 0) first = Math.min(first, Math.max(stretch.first, 0));
    }
  }
  return first;
}

/** Infinite if the ray never enters. One that runs between two of a figure's own cells is inside it. */
function entryInto(terrain: Terrain, ray: Segment, slope: Slope, figure: Figure): number {
  const passages = cellsOf(terrain.grid, figure).flatMap(
    (cell) => passageOf(terrain.tiling, ray, cell) ?? [],
  );
  const ahead = passages.filter(
    (passage) => passage.last > 0 && isAtHeightOf(terrain, slope, passage, figure),
  );
  const through = ahead.filter(({ way }) => way === "through");
  const seams = barring(ahead.filter(({ first, last, way }) => way !== "through" && first < last));
  return Math.min(...[...through, ...seams].map(({ first }) => first));
}
