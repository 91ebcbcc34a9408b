import { memoByIdentity } from "../../rules/basics/memo-by-identity";
import {
  type Cell,
  cellKey,
  centreOf,
  cornersOf,
  directionsOf,
  type Grid,
  type Point,
} from "../../rules/geometry";
import { along, isInPolygon, lengthBetween, lowest, plus } from "../../rules/geometry/grid/vector";

export type Region = { outline: Point[]; holes: Point[][] };

type Edge = { from: Point; to: Point; inside: Point };

const HOME = { x: 0, y: 0 };

/** Positive for a polygon that runs clockwise on screen. */
export function signedArea(points: readonly Point[]): number {
  let twice = 0;
  for (const [index, point] of points.entries()) {
    const next = points[index + 1] ?? points[0] ?? point;
    twice += point.x * next.y - next.x * point.y;
  }
  return twice / 2;
}

export function clockwise(points: readonly Point[]): readonly Point[] {
  return signedArea(points) < 0 ? points.toReversed() : points;
}

/** For each side of a cell, the offset of the neighbour beyond it. */
function neighboursBySide(grid: Grid): Cell[] {
  return cornersOf(grid, HOME).map((corner, index, corners) => {
    const middle = along(corner, corners[(index + 1) % corners.length] ?? corner, 0.5);
    return lowest(directionsOf(grid), (offset) => lengthBetween(centreOf(grid, offset), middle)) ?? HOME;
  });
}

const cachedNeighbours = memoByIdentity<Cell[]>();

function borderEdges(grid: Grid, cells: readonly Cell[]): Edge[] {
  const members = new Map(cells.map((cell) => [cellKey(cell), cell]));
  const neighbours = cachedNeighbours(grid, [], () => neighboursBySide(grid));
  const edges: Edge[] = [];
  for (const cell of members.values()) {
    for (const [side, offset] of neighbours.entries()) {
      if (members.has(cellKey(plus(cell, offset)))) continue;
      const corners = cornersOf(grid, cell);
      const [from, to] = [corners[side], corners[(side + 1) % corners.length]];
      if (from && to) edges.push({ from, to, inside: centreOf(grid, cell) });
    }
  }
  return edges;
}

function joinIntoLoops(edges: Edge[]) {
  // A corner's coordinates come from the integer lattice, so cells that share it agree on them exactly.
  const leaving = Map.groupBy(edges, (edge) => cellKey(edge.from));
  const unused = new Set(edges);
  const loops = [];
  for (const first of unused) {
    const points: Point[] = [];
    let edge: Edge | undefined = first;
    while (edge && unused.delete(edge)) {
      points.push(edge.from);
      const inside: Point = edge.inside;
      // Where two squares touch at a corner, stay with the same square.
      edge = lowest(leaving.get(cellKey(edge.to)) ?? [], (next) => lengthBetween(next.inside, inside));
    }
    loops.push({ points, area: signedArea(points), inside: first.inside });
  }
  return loops;
}

const cachedRegions = memoByIdentity<Region[]>();

/** The connected regions that some cells make. */
export function regionsOf(grid: Grid, cells: readonly Cell[]): Region[] {
  return cachedRegions(cells, [grid], () => findRegions(grid, cells));
}

function findRegions(grid: Grid, cells: readonly Cell[]): Region[] {
  const loops = joinIntoLoops(borderEdges(grid, cells));
  const smallestFirst = loops.filter((loop) => loop.area > 0).sort((a, b) => a.area - b.area);
  const regions = smallestFirst.map((loop): Region => ({ outline: loop.points, holes: [] }));
  for (const hole of loops.filter((loop) => loop.area < 0)) {
    regions.find((region) => isInPolygon(hole.inside, region.outline))?.holes.push(hole.points);
  }
  return regions;
}
