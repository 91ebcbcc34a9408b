import { memoByIdentity } from "../../../rules/basics/memo-by-identity";
import { signed } from "../../../rules/engine/dice/dice";
import { type Cell, cellNumber, centreOf, cornersOf, type Grid, type Point } from "../../../rules/geometry";
import { type Border, bordersOf } from "../../../rules/geometry/grid/cell-patches";
import { boxAround, isInBox, lengthBetween, plus, times } from "../../../rules/geometry/grid/vector";
import { raisedCells } from "../../../rules/records/ground-layers";
import type { Scene } from "../scene";

/** The side of a cell beyond which the ground is lower. */
export type Edge = Border & { top: number; drop: number };

export type Relief = {
  feetAt(cell: Cell): number;
  cells: { feet: number; corners: Point[] }[];
  edges: Edge[];
  labels: { at: Point; text: string }[];
};

/** Cells between two labels on one stretch of ground. */
const LABEL_SPACING = 10;

const cachedRelief = memoByIdentity<Relief>();

export function reliefOf({ map: { grid, size }, patches }: Scene): Relief {
  const raised = raisedCells(grid, patches);
  return cachedRelief(raised, [size], () => {
    const heights = new Map(raised.map(({ at, feet }) => [cellNumber(at), feet]));
    const feetAt = (cell: Cell) => heights.get(cellNumber(cell)) ?? 0;
    const bounds = boxAround([
      { x: 0, y: 0 },
      { x: size.width, y: size.height },
    ]);
    const isOnMap = (cell: Cell) => isInBox(bounds, centreOf(grid, cell));
    const edges = raised.flatMap(({ at, feet }) =>
      bordersOf(grid, at).flatMap((border): Edge[] => {
        if (!isOnMap(at) || !isOnMap(border.beyond)) return [];
        const other = feetAt(border.beyond);
        if (other < feet) return [{ ...border, top: feet, drop: feet - other }];
        // Ground at 0 ft is not listed, so the rim of a pit is found from inside.
        return other === 0 ? [{ ...border, inside: border.beyond, beyond: at, top: 0, drop: -feet }] : [];
      }),
    );
    const cells = raised.map(({ at, feet }) => ({ feet, corners: cornersOf(grid, at) }));
    const rim = new Set(edges.flatMap(({ inside, beyond }) => [inside, beyond].map(cellNumber)));
    const labels = stretchesOf(
      grid,
      raised.map(({ at }) => at),
      feetAt,
    )
      .flatMap((stretch) => labelCells(grid, stretch.filter(isOnMap), rim))
      .map((cell) => ({ at: centreOf(grid, cell), text: `${signed(feetAt(cell))} ft` }));
    return { feetAt, cells, edges, labels };
  });
}

/** Joined cells of one height. */
function stretchesOf(grid: Grid, cells: Cell[], feetAt: Relief["feetAt"]): Cell[][] {
  const left = new Map(cells.map((cell) => [cellNumber(cell), cell]));
  const stretches: Cell[][] = [];
  for (const first of left.values()) {
    const stretch = [first];
    left.delete(cellNumber(first));
    for (const cell of stretch) {
      for (const { beyond } of bordersOf(grid, cell)) {
        if (feetAt(beyond) === feetAt(first) && left.delete(cellNumber(beyond))) stretch.push(beyond);
      }
    }
    stretches.push(stretch);
  }
  return stretches;
}

/** A cell back from the rim, where they are seen with the edge and are not stood on. A large stretch has several. */
function labelCells(grid: Grid, stretch: Cell[], rim: Set<number>): Cell[] {
  const isRim = (cell: Cell) => rim.has(cellNumber(cell));
  const setBack = stretch.filter(
    (cell) => !isRim(cell) && bordersOf(grid, cell).some(({ beyond }) => isRim(beyond)),
  );
  const places = setBack.length > 0 ? setBack : stretch;
  const middle = times(places.reduce(plus, { x: 0, y: 0 }), 1 / places.length);
  const chosen: Cell[] = [];
  for (const cell of places.toSorted((a, b) => lengthBetween(a, middle) - lengthBetween(b, middle))) {
    if (chosen.every((other) => lengthBetween(other, cell) >= LABEL_SPACING)) chosen.push(cell);
  }
  return chosen;
}
