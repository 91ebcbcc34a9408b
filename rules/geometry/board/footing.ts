import { meets } from "../grid/lines";
import { toMap } from "../grid/tiling";
import { FEET_PER_CELL, type Space } from "../grid/types";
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
