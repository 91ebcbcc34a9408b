import { lengthBetween, type Point, snapPoint } from "../../../../rules/geometry";
import { distanceTo, nearestOn, TOUCHING } from "../../../../rules/geometry/grid/segments";
import type { Pointer } from "../../map/state/tools";
import { encounter } from "../../store";
import { barrierAt } from "./drawn";

/** In cells. */
const PULL = 0.25;

/** The end of a barrier, a point on one that is off the grid, or else a corner of a cell. Alt frees it. */
export function snapped({ at, alt }: Pointer, except?: Point): Point {
  if (alt) return at;
  const { grid } = encounter.peek().map;
  const corner = snapPoint(grid, at);
  const barrier = barrierAt(at, PULL * grid.size);
  const ends = barrier ? [barrier.from, barrier.to] : [];
  if (!barrier || ends.some((end) => except && lengthBetween(end, except) < TOUCHING)) return corner;
  const end = ends.find((each) => lengthBetween(each, at) <= PULL * grid.size);
  return end ?? (distanceTo(barrier, corner) < TOUCHING ? corner : nearestOn(barrier, at));
}
