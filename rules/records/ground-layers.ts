import { memoByIdentity } from "../basics/memo-by-identity";
import {
  boxAround,
  type Cell,
  centreOf,
  cornersOf,
  type Grid,
  isInPolygon,
  type Point,
  type RaisedCell,
  spatialIndex,
} from "../geometry";
import { cellsInBox, distinct } from "../geometry/grid/cell-patches";
import { lowest } from "../geometry/grid/vector";
import type { BattleMap, Patch } from "./encounter";

/** A patch, as the records or the TV have it. Without an order, later ones lie on top. */
type Layer = Partial<Pick<Patch, "order" | "ground" | "difficult" | "light" | "height">> & {
  polygons: readonly (readonly Point[])[];
};

/** Finds the topmost of these patches at a point. */
export function patchFinder<Some extends Layer>(
  patches: readonly Some[],
): (point: Point) => Some | undefined {
  const pieces = patches.flatMap((patch, index) =>
    patch.polygons.map((polygon) => ({ patch, polygon, order: patch.order ?? index })),
  );
  const piecesNear = spatialIndex(pieces, ({ polygon }) => boxAround(polygon));
  return (point) => {
    const here = piecesNear(boxAround([point])).filter(({ polygon }) => isInPolygon(point, polygon));
    return lowest(here, ({ order }) => -order)?.patch;
  };
}

/** Each cell whose centre is in a wanted one of these patches, unless another of them lies over it. */
function cellsShowing(grid: Grid, patches: Layer[], isWanted: (patch: Layer) => boolean): [Cell, Layer][] {
  const polygons = patches.filter(isWanted).flatMap((patch) => patch.polygons);
  if (polygons.length === 0) return [];
  const patchAt = patchFinder(patches);
  return distinct(polygons.flatMap((polygon) => cellsInBox(grid, boxAround(polygon)))).flatMap((cell) => {
    const patch = patchAt(centreOf(grid, cell));
    return patch && isWanted(patch) ? [[cell, patch]] : [];
  });
}

const cachedDifficult = memoByIdentity<Point[][]>();
const cachedRaised = memoByIdentity<RaisedCell[]>();

/** The outlines of the cells whose topmost ground is difficult: planks laid over a bog are easy going. */
export function difficultCells(grid: Grid, patches: readonly Layer[]): Point[][] {
  return cachedDifficult(patches, [grid], () => {
    const grounds = patches.filter(({ ground }) => ground);
    return cellsShowing(grid, grounds, ({ difficult }) => difficult === true).map(([cell]) =>
      cornersOf(grid, cell),
    );
  });
}

/** The cells that are not at 0 ft. */
export function raisedCells(grid: Grid, patches: readonly Layer[]): RaisedCell[] {
  return cachedRaised(patches, [grid], () => {
    const heights = patches.filter(({ height }) => height !== undefined);
    return cellsShowing(grid, heights, ({ height }) => height !== 0).map(([at, { height = 0 }]) => ({
      at,
      feet: height,
    }));
  });
}

/** On a map with no picture and no ground of its own, all is rock but the floors. Until it has one, nothing is. */
export function rockOf(map: BattleMap, patches: readonly Layer[]): ((point: Point) => boolean) | undefined {
  const floors = map.picture || map.ground ? [] : patches.filter(({ ground }) => ground);
  if (floors.length === 0) return undefined;
  const floorAt = patchFinder(floors);
  return (point) => floorAt(point) === undefined;
}

/** Where the topmost ground is water, if it is anywhere. */
export function waterOf(map: BattleMap, patches: readonly Layer[]): ((point: Point) => boolean) | undefined {
  const grounds = patches.filter(({ ground }) => ground);
  if (![map, ...grounds].some(({ ground }) => ground === "water")) return undefined;
  const groundAt = patchFinder(grounds);
  return (point) => (groundAt(point) ?? map).ground === "water";
}
