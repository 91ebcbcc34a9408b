import {
  type Board,
  type Cell,
  canStand,
  cellKey,
  cellsWithin,
  centreOf,
  createBoard,
  distance,
  FEET_PER_CELL,
  type Figure,
  inReach,
  middleOf,
  reachableCells,
  sees,
} from "../../geometry";
import type { Combatant } from "../fight/combatant";

/** Each cell appears once, under the nearest danger. */
export interface Threats {
  /** In a foe's melee reach as things stand. */
  now: Cell[];
  /** In reach after one move. */
  afterMove: Cell[];
  /** In range and in sight of an archer. */
  shot: Cell[];
}

/** Someone of ordinary size on each cell near a figure. */
function victimsAround({ terrain }: Board, figure: Figure, feet: number): Figure[] {
  const { x, y } = middleOf(terrain.grid, figure);
  const radius = (feet / FEET_PER_CELL + figure.size / 2) * terrain.grid.size;
  const cells = cellsWithin(terrain.grid, {
    x: x - radius,
    y: y - radius,
    width: 2 * radius,
    height: 2 * radius,
  });
  return cells.map((at) => ({ ...figure, id: "", at, size: 1, height: 0 }));
}

export function threatsOf(board: Board, foes: readonly Combatant[]): Threats {
  const { terrain } = board;
  const emptyBoard = createBoard(terrain, []);
  const found = new Set<ReturnType<typeof cellKey>>();

  function newCells(figure: Figure, feet: number, isThreatened: (victim: Figure) => boolean): Cell[] {
    const cells = victimsAround(board, figure, feet)
      .filter(
        (victim) =>
          !found.has(cellKey(victim.at)) && canStand(emptyBoard, victim, victim.at) && isThreatened(victim),
      )
      .map(({ at }) => at);
    for (const cell of cells) found.add(cellKey(cell));
    return cells;
  }
  const inMelee = (figure: Figure) =>
    newCells(figure, figure.reach, (victim) => inReach(board, figure, victim, figure.reach));
  const inRange = ({ figure, status }: Combatant) =>
    newCells(
      figure,
      status.range,
      (victim) =>
        distance(board, figure, victim) <= status.range &&
        sees(terrain, middleOf(terrain.grid, figure), centreOf(terrain.grid, victim.at)),
    );

  return {
    now: foes.flatMap(({ figure }) => inMelee(figure)),
    afterMove: foes.flatMap(({ figure, status }) =>
      reachableCells(board, figure, status.speed).flatMap(({ cell }) => inMelee({ ...figure, at: cell })),
    ),
    shot: foes.filter(({ status }) => status.range > 0).flatMap(inRange),
  };
}
