import { dequal } from "dequal";
import { areFoes, type Board, goTogether, mayShare } from "../board/board";
import { type Cell, FEET_PER_CELL, type Figure } from "../grid/types";
import { plus } from "../grid/vector";
import { type Floor, floorOf, ODD_DIAGONAL } from "./floor";
import { Search } from "./search";
import { slowedOn, spotsTouching } from "./step-costs";

type Kept = { search: Search; board: Board; figure: Figure; shunned: readonly number[] };

/** The latest search on each floor, and what it was for. One that goes round hazards is kept apart. */
const direct = new WeakMap<Floor, Kept>();
const roundabout = new WeakMap<Floor, Kept>();

function isFor(kept: Kept, board: Board, figure: Figure, shunned: readonly number[]): boolean {
  const othersMoved = ({ moved }: Board) => moved.filter(({ id }) => id !== figure.id);
  return (
    kept.board.placed === board.placed &&
    dequal([kept.figure, kept.shunned, othersMoved(kept.board)], [figure, shunned, othersMoved(board)])
  );
}

/**
 * One search serves a whole drag: it is kept for as long as the figure and all the others stay as they are.
 * `shunned` are places in the terrain's list of hazards.
 */
export function searchInHand(board: Board, figure: Figure, shunned: readonly number[] = []): Search {
  const last = (shunned.length > 0 ? roundabout : direct).get(floorOf(board.terrain, figure));
  return last && isFor(last, board, figure, shunned) ? last.search : startSearch(board, figure, shunned);
}

export function startSearch(board: Board, figure: Figure, shunned: readonly number[] = []): Search {
  const { terrain } = board;
  const floor = floorOf(terrain, figure);
  const kept = shunned.length > 0 ? roundabout : direct;
  const barred = spotsTouching(floor, [
    ...cellsBarredTo(board, figure),
    ...shunned.flatMap((index) => terrain.hazards?.[index] ?? []),
  ]);
  const start = floor.spotAt(figure.at);
  const crowded =
    figure.mobility?.body &&
    new Set(
      spotsTouching(
        floor,
        cellsOf(board, (other) => hinders(other, figure)),
      ),
    );
  const search = new Search(
    floor,
    start,
    barred,
    startCostOf(floor, figure),
    kept.get(floor)?.search,
    crowded,
    slowedOn(floor, figure),
  );
  kept.set(floor, { search, board, figure, shunned });
  return search;
}

export const startCostOf = ({ terrain }: Floor, { oddDiagonal }: Figure): number =>
  oddDiagonal && terrain.diagonals === "alternating" ? ODD_DIAGONAL : 0;

/** Whether this one's space is difficult ground for the mover. One that is far above or below is not in the way. */
export function hinders(other: Figure, mover: Figure): boolean {
  if (!mover.mobility?.body || other.posture === "down" || goTogether(other, mover)) return false;
  return Math.abs(other.height - mover.height) <= FEET_PER_CELL;
}

export const cellsBarredTo = (board: Board, mover: Figure): Cell[] =>
  cellsOf(board, (other) => bars(other, mover));

function bars(other: Figure, mover: Figure): boolean {
  if (!areFoes(mover, other) || mover.mobility?.throughWalls || mayShare(mover, other)) return false;
  const [own, others] = [mover.mobility?.body, other.mobility?.body];
  if (!own || !others) return other.posture === "standing";
  if (mover.mobility?.throughLarger && others.rank > own.rank) return false;
  return hinders(other, mover) && Math.abs(own.rank - others.rank) < 2;
}

function cellsOf({ terrain, figures }: Board, isWanted: (figure: Figure) => boolean): Cell[] {
  const cells: Cell[] = [];
  for (const figure of figures) {
    if (!isWanted(figure)) continue;
    for (const part of terrain.tiling.shapes[figure.size]) cells.push(plus(figure.at, part));
  }
  return cells;
}
