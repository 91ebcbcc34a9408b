import { centresOf } from "./board";
import { meets } from "./lines";
import { type Edge, type Terrain, wallsIn } from "./terrain";
import { CELL_WIDTH } from "./tiling";
import type { Point, Segment, Space } from "./types";
import { boxAround, plus, times } from "./vector";

/** Whether every line from a point of one space to a point of the other meets a wall. */
export function isFullyCovered(terrain: Terrain, a: Space, b: Space): boolean {
  const own = centresOf(terrain, a);
  const others = centresOf(terrain, b);
  return areWalledOff(terrain, own, others, wallsIn(terrain, boxAround([...own, ...others], CELL_WIDTH)));
}

/** The same, for the centres of two spaces and the walls around them. */
export function areWalledOff(terrain: Terrain, own: Point[], others: Point[], walls: Edge[]): boolean {
  if (walls.length === 0) return false;
  let lastBlocker: Edge | undefined;
  const isBlocked = (line: Segment) => {
    // The lines run side by side, so the wall that stopped one most likely stops the next.
    if (lastBlocker && meets(line, lastBlocker)) return true;
    lastBlocker = walls.find((wall) => meets(line, wall));
    return lastBlocker !== undefined;
  };
  const areAllBlocked = (starts: Point[], ends: Point[]) =>
    starts.every((from) => ends.every((to) => isBlocked({ from, to })));

  if (!areAllBlocked(own, others)) return false;
  return areAllBlocked(pointsOf(terrain, own, walls), pointsOf(terrain, others, walls));
}

/** Each centre, and the points three quarters of the way to its corners that no wall cuts off from it. */
function pointsOf({ tiling }: Terrain, centres: Point[], walls: Edge[]): Point[] {
  const points = [...centres];
  for (const from of centres) {
    for (const corner of tiling.corners) {
      const spoke = { from, to: plus(from, times(corner, 3 / 4)) };
      if (!walls.some((wall) => meets(spoke, wall))) points.push(spoke.to);
    }
  }
  return points;
}
