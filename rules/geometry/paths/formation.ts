import { type Board, createBoard } from "../board/board";
import { distance } from "../board/distance";
import { cellNumber } from "../grid/grid";
import type { Cell, Figure } from "../grid/types";
import { plus } from "../grid/vector";
import { findPath, reachableCells } from "./paths";
import { bystanderAt, canStand, nearestFreeCells } from "./placing";

/** A walk between two of a group may be twice the straight way, and this many feet more, before a wall has parted them. */
const SLACK_FEET = 15;

/** The cells that a short walk joins to this one. Heights part nobody. */
function groundAround({ terrain }: Board, at: Cell, feet: number): Set<number> {
  const walker = { ...bystanderAt(at), height: 1 };
  const reached = reachableCells(createBoard(terrain, []), walker, 2 * feet + SLACK_FEET);
  return new Set(reached.map(({ cell }) => cellNumber(cell)));
}

/**
 * Where a group stands once its leader, who comes first, has moved so far. Each keeps its place in the formation,
 * unless that is taken, in rock or behind a wall: those file in along the leader's path. `board` is without the group.
 * There is no answer if some have no room at all.
 */
export function formationAfter(board: Board, group: readonly Figure[], by: Cell): Figure[] | undefined {
  const [leader, ...followers] = group;
  if (!leader) return [];
  const shifted = (figure: Figure): Figure => ({ ...figure, at: plus(figure.at, by) });
  const front = shifted(leader);
  if (!canStand(board, leader, front.at)) return undefined;
  if (followers.length === 0) return [front];

  const apart = (figure: Figure) => distance(board, { ...leader, size: 1 }, { ...figure, size: 1 });
  const widest = Math.max(...followers.map(apart));
  const [before, after] = [groundAround(board, leader.at, widest), groundAround(board, front.at, widest)];
  function keepsPlace(figure: Figure): boolean {
    const { at } = shifted(figure);
    const isParted = before.has(cellNumber(figure.at)) && !after.has(cellNumber(at));
    return canStand(board, figure, at) && !isParted;
  }

  const placed = [front, ...followers.filter(keepsPlace).map(shifted)];
  const filing = followers.filter((figure) => !keepsPlace(figure)).sort((a, b) => apart(a) - apart(b));
  if (filing.length === 0) return placed;
  const trail = findPath(createBoard(board.terrain, []), leader, front.at)?.cells.toReversed() ?? [];
  for (const figure of filing) {
    const crowded = createBoard(board.terrain, [...board.figures, ...placed]);
    const at =
      trail.find((cell) => canStand(crowded, figure, cell)) ??
      nearestFreeCells(crowded, figure.size, front.at, 1)[0];
    if (!at) return undefined;
    placed.push({ ...figure, at });
  }
  return placed;
}
