import {
  cellAt,
  centreOf,
  type Grid,
  type GridKind,
  type Point,
  snapPoint,
} from "../../../../rules/geometry";
import { minus, plus, times } from "../../../../rules/geometry/grid/vector";

/** How close staggered lines of hexes lie, in cells. */
const HEX_PITCH = Math.sqrt(3) / 2;

/** A width's span. A span divided by a count of columns or rows is the size of a cell. */
export const columnSpan = (kind: GridKind, width: number): number =>
  kind === "hex-flat" ? width / HEX_PITCH : width;

/** Which way cells are counted between two pins, and their span that way. */
export function axisBetween(kind: GridKind, from: Point, to: Point) {
  const [width, height] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const byColumns = kind === "square" ? width >= height : kind === "hex-flat";
  if (byColumns) return { name: "Columns", span: columnSpan(kind, width) };
  return { name: "Rows", span: kind === "square" ? height : height / HEX_PITCH };
}

/** The grid that has so many cells between two pins, with any error in their other direction shared between them. */
export function gridThrough(kind: GridKind, from: Point, to: Point, count: number): Grid {
  const size = axisBetween(kind, from, to).span / count;
  const through = { kind, size, origin: from };
  const nearest = kind === "square" ? snapPoint(through, to) : centreOf(through, cellAt(through, to));
  return { ...through, origin: plus(from, times(minus(to, nearest), 0.5)) };
}

/** How many cells the grid on offer puts between two pins. */
export function countBetween(grid: Grid, from: Point, to: Point): number {
  return Math.max(1, Math.round(axisBetween(grid.kind, from, to).span / grid.size));
}
