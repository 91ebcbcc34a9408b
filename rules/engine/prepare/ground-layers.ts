import {
  boxAround,
  centreOf,
  cornersOf,
  type Grid,
  isInPolygon,
  type Point,
  spatialIndex,
} from "../../geometry";
import { lowest } from "../../geometry/vector";
import type { Patch } from "../records/encounter";
import { remembered } from "../remembered";
import { cellsInBox, distinct } from "./cells";

/** Finds the topmost of these patches at a point. */
export function patchFinder(patches: readonly Patch[]): (point: Point) => Patch | undefined {
  const pieces = patches.flatMap((patch) => patch.polygons.map((polygon) => ({ patch, polygon })));
  const piecesNear = spatialIndex(pieces, ({ polygon }) => boxAround(polygon));
  return (point) => {
    const here = piecesNear(boxAround([point])).filter(({ polygon }) => isInPolygon(point, polygon));
    return lowest(here, ({ patch }) => -patch.order)?.patch;
  };
}

const cachedDifficult = remembered<Point[][]>();

/** The outlines of the cells whose topmost ground is difficult: planks laid over a bog are easy going. */
export function difficultCells(grid: Grid, patches: readonly Patch[]): Point[][] {
  return cachedDifficult(patches, [grid], () => {
    const polygons = patches.flatMap((patch) => (patch.difficult ? patch.polygons : []));
    if (polygons.length === 0) return [];
    const patchAt = patchFinder(patches);
    return distinct(polygons.flatMap((polygon) => cellsInBox(grid, boxAround(polygon))))
      .filter((cell) => patchAt(centreOf(grid, cell))?.difficult)
      .map((cell) => cornersOf(grid, cell));
  });
}
