import type { Terrain } from "../board/terrain";
import { sidesOf } from "../grid/segments";
import type { Point } from "../grid/types";
import { boxAround, lowest, plus, sideOf } from "../grid/vector";
import { sees, sight } from "./sight";

/** In cells. */
const NUDGE = 0.05;

const WAYS = 8;

/**
 * The point itself or, if it lies on a wall, one just beside it. A torch on a wall is meant for the room,
 * so a side that is walled in comes before open ground, and then the larger before the smaller.
 */
export function offWalls(terrain: Terrain, point: Point): Point {
  if (sees(terrain, point, point)) return point;
  const { grid, bounds } = terrain;
  const beside = Array.from({ length: WAYS }, (_, way) => {
    const angle = (2 * Math.PI * way) / WAYS;
    return plus(point, { x: NUDGE * grid.size * Math.cos(angle), y: NUDGE * grid.size * Math.sin(angle) });
  });
  const merit = (eye: Point) => {
    const seen = sight(terrain, eye);
    const area = sidesOf(seen).reduce((sum, { from, to }) => sum + sideOf(eye, from, to) / 2, 0);
    const { minX, minY, maxX, maxY } = boxAround(seen);
    const isWalledIn = minX > bounds.minX && minY > bounds.minY && maxX < bounds.maxX && maxY < bounds.maxY;
    return isWalledIn && area >= grid.size ** 2 ? area : -1 / area;
  };
  return lowest(beside, (eye) => -merit(eye)) ?? point;
}
