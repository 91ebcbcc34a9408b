/** Small boards for the players' reference. The geometry shades them, so they cannot disagree with the map. */
import { type PositionHints, positionHintsOf } from "../../engine/core/rules-on";
import type { State } from "../../engine/core/state";
import {
  type Barrier,
  bystanderAt,
  type Cell,
  cellsWithin,
  centreOf,
  cornersOf,
  cover,
  createBoard,
  createTerrain,
  directionsOf,
  type Figure,
  flank,
  type Grid,
  isBehind,
  lengthBetween,
  type Point,
  sameCell,
} from "../../geometry";
import { minus, plus } from "../../geometry/grid/vector";
import { campaignOf, openEncounter } from "../../records/lookup";

/** In cells, round the foe at 0, 0. */
export interface Diagram {
  title: string;
  caption: string;
  cells: { corners: Point[]; shade: "none" | "light" | "dark" }[];
  figures: { at: Point; looksAt: Point; isFoe: boolean }[];
  walls: Pick<Barrier, "from" | "to">[];
}

export const DIAGRAM_RADIUS = 2.3;

const MIDDLE: Cell = { x: 10, y: 10 };

type Shading = (board: ReturnType<typeof createBoard>, visitor: Figure) => Diagram["cells"][number]["shade"];

function drawn(grid: Grid, state: State, figures: Figure[], walls: Diagram["walls"], shade: Shading) {
  const barriers = walls.map((wall): Barrier => ({ id: "wall", kind: "wall", ...wall }));
  const size = { width: 40, height: 40 };
  const terrain = createTerrain({ grid, size, diagonals: campaignOf(state).diagonals, barriers });
  const middle = centreOf(grid, MIDDLE);
  const shifted = (point: Point) => minus(point, middle);
  const around = { x: middle.x - 4, y: middle.y - 4, width: 8, height: 8 };
  const cells = cellsWithin(grid, around)
    .filter((cell) => lengthBetween(centreOf(grid, cell), middle) <= DIAGRAM_RADIUS)
    .map((cell) => {
      const visitor: Figure = { ...figureAt(cell, "party", minus(MIDDLE, cell)), id: "visitor" };
      const isFree = !figures.some(({ at }) => sameCell(at, cell));
      return {
        corners: cornersOf(grid, cell).map(shifted),
        shade: isFree ? shade(createBoard(terrain, [...figures, visitor]), visitor) : ("none" as const),
      };
    });
  return {
    cells,
    walls: walls.map(({ from, to }) => ({ from: shifted(from), to: shifted(to) })),
    figures: figures.map(({ at, facing, side }) => ({
      at: shifted(centreOf(grid, at)),
      looksAt: shifted(centreOf(grid, plus(at, facing))),
      isFoe: side === "foes",
    })),
  };
}

function figureAt(at: Cell, side: Figure["side"], facing: Cell): Figure {
  return { ...bystanderAt(at), id: side, side, facing, reach: 5, posture: "standing" };
}

function diagramsFor(state: State, hints: PositionHints): (Diagram | undefined)[] {
  const grid: Grid = { kind: openEncounter(state).map.grid.kind, size: 1, origin: { x: 0, y: 0 } };
  const west = directionsOf(grid).find(({ x, y }) => x < 0 && y === 0) ?? { x: -1, y: 0 };
  const foe = figureAt(MIDDLE, "foes", west);
  const friend = figureAt(plus(MIDDLE, west), "party", minus({ x: 0, y: 0 }, west));
  const middle = centreOf(grid, MIDDLE);
  const wall = { from: plus(middle, { x: -0.5, y: -0.55 }), to: plus(middle, { x: 1.5, y: -0.55 }) };
  const shades = { none: "none", partial: "light", full: "dark" } as const;
  return [
    hints.flank && {
      title: hints.flank.label,
      caption: "With a friend beside the foe, attack from a shaded cell.",
      ...drawn(grid, state, [foe, friend], [], (board, you) => (flank(board, you, foe) ? "light" : "none")),
    },
    hints.behind && {
      title: hints.behind.label,
      caption: "The point shows where a foe faces. The shaded cells are behind it.",
      ...drawn(grid, state, [foe], [], (board, you) => (isBehind(board, you, foe) ? "light" : "none")),
    },
    hints.cover && {
      title: hints.cover.label,
      caption: "The foe has cover from a pale grey cell, and cannot be shot from a dark grey one.",
      ...drawn(grid, state, [foe], [wall], (board, you) => shades[cover(board, you, foe).degree]),
    },
  ];
}

/** One for each fact of position that the rules in use care about. */
export function diagramsOf(state: State): Diagram[] {
  return diagramsFor(state, positionHintsOf(state)).filter((diagram) => diagram !== undefined);
}
