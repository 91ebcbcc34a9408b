import { type Edge, edgesOn, isOnMap, isWall, type Terrain, wallsIn } from "../board/terrain";
import { CELL_WIDTH, nearestLatticePoint, toMap } from "../grid/tiling";
import type { Point, Segment } from "../grid/types";
import { boxAround, clampTo, minus, plus } from "../grid/vector";
import { Horizon } from "./horizon";

/** The four quarters of the view, clockwise on screen. */
const QUARTERS: Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

const FIRST_DEPTH = 4 * CELL_WIDTH;

export function sees(terrain: Terrain, from: Point, to: Point): boolean {
  const line = { from: nearestLatticePoint(terrain.grid, from), to: nearestLatticePoint(terrain.grid, to) };
  return !edgesOn(terrain, line).some(isWall);
}

/** The area seen from a point, as a polygon within the map. Nothing is seen from on a wall or from off the map. */
export function sight(terrain: Terrain, from: Point): Point[] {
  if (!isOnMap(terrain, from) || !sees(terrain, from, from)) return [];
  const eye = nearestLatticePoint(terrain.grid, from);
  const border = borderOf(terrain);
  const outline = QUARTERS.flatMap((ahead) => outlineOfQuarter(terrain, eye, ahead, border));
  return outline.map((point) => clampTo(terrain.bounds, toMap(terrain.grid, point)));
}

/** Takes in walls from near to far, and looks farther only where the view is still open. */
function outlineOfQuarter(terrain: Terrain, eye: Point, ahead: Point, border: Segment[]): Point[] {
  const toView = (point: Point): Point => {
    const { x, y } = minus(point, eye);
    return { x: x * ahead.x + y * ahead.y, y: y * ahead.x - x * ahead.y };
  };
  const fromView = ({ x, y }: Point) =>
    plus(eye, { x: x * ahead.x - y * ahead.y, y: x * ahead.y + y * ahead.x });

  const horizon = new Horizon();
  for (const { from, to } of border) horizon.add(toView(from), toView(to));
  const taken = new Set<Edge>();
  for (let near = 0, far = FIRST_DEPTH; ; near = far, far *= 1.5) {
    const openings = horizon.openings(near, far);
    if (openings.length === 0) return horizon.outline().map(fromView);
    for (const corners of openings) {
      for (const wall of wallsIn(terrain, boxAround(corners.map(fromView), 1))) {
        if (!taken.has(wall)) horizon.add(toView(wall.from), toView(wall.to));
        taken.add(wall);
      }
    }
  }
}

/** The map's four sides, a hair outside it so that an eye on the map's edge is still within them. */
function borderOf({ grid, bounds }: Terrain): Segment[] {
  const hair = (3 * grid.size) / CELL_WIDTH;
  const [left, top, right, bottom] = [
    bounds.minX - hair,
    bounds.minY - hair,
    bounds.maxX + hair,
    bounds.maxY + hair,
  ];
  const corners = [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ].map((corner) => nearestLatticePoint(grid, corner));
  return corners.map((from, index) => ({ from, to: corners.at(index - 1) ?? from }));
}
