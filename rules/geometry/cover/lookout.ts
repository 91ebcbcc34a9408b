import { centresOf } from "../board/board";
import { type Edge, edgesOn, isWall, type Terrain } from "../board/terrain";
import { meets } from "../grid/lines";
import type { Segment, Space } from "../grid/types";

/**
 * Tells whether a line from one of a space's cell centres to one of another's meets no wall.
 * A few walls hide most of a map, so it tries first those that it has run into before.
 */
export function lookoutAt(terrain: Terrain, space: Space): (other: Space) => boolean {
  const eyes = centresOf(terrain, space);
  const blockers: Edge[] = [];

  function isBlocked(line: Segment): boolean {
    if (blockers.some((wall) => meets(line, wall))) return true;
    const walls = edgesOn(terrain, line).filter(isWall);
    blockers.push(...walls);
    return walls.length > 0;
  }

  return (other) => centresOf(terrain, other).some((to) => eyes.some((from) => !isBlocked({ from, to })));
}
