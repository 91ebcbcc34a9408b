import type { Combatant } from "../engine/core/combatant";
import {
  type Board,
  type Box,
  boxAround,
  bystanderAt,
  type Cell,
  canStand,
  cellNumber,
  cellsOf,
  cellsWithin,
  centreOf,
  createBoard,
  distance,
  FEET_PER_CELL,
  type Figure,
  type Grid,
  inReach,
  lookoutAt,
  middleOf,
  reachableCells,
  rectOf,
  sight,
} from "../geometry";
import { clampTo, minus, plus } from "../geometry/grid/vector";

/** Each cell appears once, under the nearest danger. */
export interface Threats {
  /** In a foe's melee reach as things stand. */
  now: Cell[];
  /** In reach after one move. */
  afterMove: Cell[];
  /** In range and in sight of an archer. */
  shot: Cell[];
}

export function threatsOf(board: Board, foes: readonly Combatant[]): Threats {
  const { terrain } = board;
  const emptyBoard = createBoard(terrain, []);
  const settled = new Set<number>();

  /** Those of the cells, not found before, where someone of ordinary size would be threatened. */
  function newCells(cells: Cell[], isThreatened: (victim: Figure) => boolean): Cell[] {
    return cells.filter((at) => {
      if (settled.has(cellNumber(at))) return false;
      const victim = bystanderAt(at);
      if (!isThreatened(victim)) return false;
      settled.add(cellNumber(at));
      return canStand(emptyBoard, victim, at);
    });
  }

  function inMelee(figure: Figure, places: Cell[]): Cell[] {
    const around = cellsWithin(terrain.grid, rectOf(boxWithin(terrain.grid, figure, figure.reach)));
    const offsets = around.map((cell) => minus(cell, figure.at));
    return places.flatMap((at) => {
      const attacker = { ...figure, at };
      const cells = offsets.map((offset) => plus(at, offset));
      return newCells(cells, (victim) => inReach(board, attacker, victim, figure.reach));
    });
  }

  function inRange({ figure, status: { range } }: Combatant): Cell[] {
    const isInSight = lookoutAt(terrain, figure);
    const isThreatened = (victim: Figure) => distance(board, figure, victim) <= range && isInSight(victim);
    return newCells(cellsInView(board, figure, range), isThreatened);
  }

  const placesFor = ({ figure, status }: Combatant) =>
    reachableCells(board, figure, status.speed).map(({ cell }) => cell);
  return {
    now: foes.flatMap(({ figure }) => inMelee(figure, [figure.at])),
    afterMove: foes.flatMap((foe) => inMelee(foe.figure, placesFor(foe))),
    shot: foes.filter(({ status }) => status.range > 0).flatMap(inRange),
  };
}

function boxWithin(grid: Grid, figure: Figure, feet: number): Box {
  return boxAround([middleOf(grid, figure)], (feet / FEET_PER_CELL + figure.size / 2) * grid.size);
}

/** The cells of a box round all that a figure can see within so many feet. */
function cellsInView({ terrain }: Board, figure: Figure, feet: number): Cell[] {
  const { grid } = terrain;
  const range = boxWithin(grid, figure, feet);
  const outline = cellsOf(grid, figure).flatMap((cell) => sight(terrain, centreOf(grid, cell)));
  if (outline.length === 0) return [];
  return cellsWithin(grid, rectOf(boxAround(outline.map((point) => clampTo(range, point)))));
}
