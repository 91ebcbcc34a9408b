import { sameCell } from "../grid/grid";
import { meets } from "../grid/lines";
import { toMap } from "../grid/tiling";
import { type Cell, FEET_PER_CELL, type Size, type Space } from "../grid/types";
import { boxAround, minus, plus } from "../grid/vector";
import { boxNear, centresOf } from "./board";
import { type Edge, isOnMap, type Terrain } from "./terrain";

/** A space is unfit if it is off the map, in rock, or on or astride a wall or window. */
export type Footing = "unfit" | "easy" | "difficult";

/** What lies across a step. */
export type Crossing = "clear" | "low" | "blocked";

const blocksMovement = (edge: Edge): boolean => edge.kind !== "low";

export function footingOf(terrain: Terrain, space: Space): Footing {
  const centres = centresOf(terrain, space);
  const onMap = centres.map((centre) => toMap(terrain.grid, centre));
  if (!onMap.every((point) => isOnMap(terrain, point) && !terrain.isRock?.(point))) return "unfit";
  const isAstride = (edge: Edge) => centres.some((from) => centres.some((to) => meets({ from, to }, edge)));
  if (terrain.edgesIn(boxAround(centres), blocksMovement).some(isAstride)) return "unfit";
  return onMap.some(terrain.isDifficult) ? "difficult" : "easy";
}

const pointsOf = (terrain: Terrain, space: Space) =>
  centresOf(terrain, space).map((centre) => toMap(terrain.grid, centre));

export const isWithinMap = (terrain: Terrain, space: Space): boolean =>
  pointsOf(terrain, space).every((point) => isOnMap(terrain, point));

export function isInWater(terrain: Terrain, space: Space): boolean {
  return terrain.isWater !== undefined && pointsOf(terrain, space).some(terrain.isWater);
}

export const oneSizeLess = (size: Size) => Math.max(1, size - 1) as Size;

/** Whether this is a place where one size less fits, and the full size does not however it is shifted. */
export function isTight(terrain: Terrain, size: Size, at: Cell): boolean {
  const fits = (space: Space) => footingOf(terrain, space) !== "unfit";
  if (size === 1 || fits({ at, size }) || !fits({ at, size: oneSizeLess(size) })) return false;
  const { shapes } = terrain.tiling;
  const holdsIt = (shift: Cell) =>
    shapes[oneSizeLess(size)].every((part) => shapes[size].some((own) => sameCell(own, plus(part, shift))));
  return !shapes[size].some((shift) => holdsIt(shift) && fits({ at: minus(at, shift), size }));
}

/** For each of the tiling's directions. Every cell of the space takes the step, from centre to centre. */
export function crossingsFrom(terrain: Terrain, space: Space): Crossing[] {
  const { tiling } = terrain;
  const edges = terrain.edgesIn(boxNear(terrain, space, FEET_PER_CELL));
  if (edges.length === 0) return tiling.directions.map(() => "clear");
  const centres = centresOf(terrain, space);
  return tiling.directions.map((direction) => {
    const stride = minus(tiling.centre(plus(space.at, direction)), tiling.centre(space.at));
    const lines = centres.map((from) => ({ from, to: plus(from, stride) }));
    const crossed = edges.filter((edge) => lines.some((line) => meets(line, edge)));
    if (crossed.length === 0) return "clear";
    return crossed.some(blocksMovement) ? "blocked" : "low";
  });
}
