import { boxAround, type Point, type Segment, spatialIndex } from "../../rules/geometry";
import { lengthOf, nearestOn } from "../../rules/geometry/grid/segments";
import { hasLength, partOf, pointKey, sharesWithin } from "./segments";

/** A door or window, in cells. */
export type Portal = Segment & { closed: boolean; thickness: number };

/** A wall this close to a portal, in cells, is taken to be in it. */
const SNUG = 0.1;
/** A wall runs along a portal, rather than into it, up to this slope. */
const STEEPEST = Math.tan(Math.PI / 6);

const marginOf = (portal: Portal) => portal.thickness / 2 + SNUG;

/** Cuts walls where they run through a portal, and joins their loose ends to it so that nothing is seen past. */
export function fitWallsTo(portals: Portal[], walls: Segment[]): Segment[] {
  const portalsIn = spatialIndex(portals, (portal) =>
    boxAround([portal.from, portal.to], 2 * marginOf(portal)),
  );
  const pieces = walls.flatMap((wall) =>
    portalsIn(boxAround([wall.from, wall.to])).reduce(
      (remaining, portal) => remaining.flatMap((piece) => cut(piece, portal)),
      [wall],
    ),
  );
  const jambs = looseEndsOf(pieces).flatMap((from) =>
    portalsIn(boxAround([from]))
      .map((portal) => ({ from, to: nearestOn(portal, from), longest: marginOf(portal) * 1.01 }))
      .filter((jamb) => lengthOf(jamb) <= jamb.longest)
      .map(({ to }) => ({ from, to })),
  );
  const fitted = [...pieces, ...jambs.filter(hasLength)];
  return [...fitted, ...chinksBeside(portals, fitted)];
}

/** What closes the gap where a portal stops just short of a wall's side or corner. */
function chinksBeside(portals: Portal[], walls: Segment[]): Segment[] {
  const wallsIn = spatialIndex(walls, ({ from, to }) => boxAround([from, to]));
  return portals.flatMap((portal) =>
    [portal.from, portal.to].flatMap((from) => {
      const [shortest] = wallsIn(boxAround([from], SNUG))
        .map((wall) => ({ from, to: nearestOn(wall, from) }))
        .sort((a, b) => lengthOf(a) - lengthOf(b));
      return shortest && hasLength(shortest) && lengthOf(shortest) <= SNUG ? [shortest] : [];
    }),
  );
}

function cut(wall: Segment, portal: Portal): Segment[] {
  const length = lengthOf(portal);
  const [cos, sin] = [(portal.to.x - portal.from.x) / length, (portal.to.y - portal.from.y) / length];
  const alongPortal = (point: Point): Point => {
    const [x, y] = [point.x - portal.from.x, point.y - portal.from.y];
    return { x: x * cos + y * sin, y: y * cos - x * sin };
  };
  const [from, to] = [alongPortal(wall.from), alongPortal(wall.to)];
  if (Math.abs(to.y - from.y) > STEEPEST * Math.abs(to.x - from.x)) return [wall];
  const margin = marginOf(portal);
  const inside = sharesWithin({ minX: 0, maxX: length, minY: -margin, maxY: margin }, { from, to });
  return inside ? [partOf(wall, 0, inside[0]), partOf(wall, inside[1], 1)].filter(hasLength) : [wall];
}

function looseEndsOf(walls: Segment[]): Point[] {
  const joints = Map.groupBy(
    walls.flatMap(({ from, to }) => [from, to]),
    pointKey,
  );
  return [...joints.values()].filter((ends) => ends.length === 1).flat();
}
