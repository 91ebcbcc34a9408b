import { areFoes, type Board } from "../board/board";
import type { Cell, Figure } from "../grid/types";
import { minus, plus } from "../grid/vector";
import { type Floor, floorOf, ODD_DIAGONAL, type Spot } from "./floor";
import { Search } from "./search";

type Kept = { search: Search; placed: Board["placed"]; key: string };

/** The latest search on each floor, and what it was for. One that goes round hazards is kept apart. */
const direct = new WeakMap<Floor, Kept>();
const roundabout = new WeakMap<Floor, Kept>();

const keyOf = (board: Board, figure: Figure, shunned: readonly number[]) =>
  JSON.stringify([figure, shunned, board.moved.filter(({ id }) => id !== figure.id)]);

/**
 * One search serves a whole drag: it is kept for as long as the figure and all the others stay as they are.
 * `shunned` are places in the terrain's list of hazards.
 */
export function searchInHand(board: Board, figure: Figure, shunned: readonly number[] = []): Search {
  const last = (shunned.length > 0 ? roundabout : direct).get(floorOf(board.terrain, figure));
  const isCurrent = last?.placed === board.placed && last.key === keyOf(board, figure, shunned);
  return isCurrent ? last.search : startSearch(board, figure, shunned);
}

export function startSearch(board: Board, figure: Figure, shunned: readonly number[] = []): Search {
  const { terrain } = board;
  const floor = floorOf(terrain, figure);
  const kept = shunned.length > 0 ? roundabout : direct;
  const barred = spotsTouching(floor, [
    ...cellsOfFoes(board, figure),
    ...shunned.flatMap((index) => terrain.hazards?.[index] ?? []),
  ]);
  const start = floor.spotAt(figure.at);
  const search = new Search(floor, start, barred, startCostOf(floor, figure), kept.get(floor)?.search);
  kept.set(floor, { search, placed: board.placed, key: keyOf(board, figure, shunned) });
  return search;
}

export const startCostOf = ({ terrain }: Floor, { oddDiagonal }: Figure): number =>
  oddDiagonal && terrain.diagonals === "alternating" ? ODD_DIAGONAL : 0;

function cellsOfFoes({ terrain, figures }: Board, figure: Figure): Cell[] {
  return figures
    .filter((other) => areFoes(figure, other) && other.posture === "standing")
    .flatMap((foe) => terrain.tiling.shapes[foe.size].map((part) => plus(foe.at, part)));
}

/** Where a token of the floor's size would have one of these cells under it. */
export function spotsTouching(floor: Floor, cells: readonly Cell[]): Spot[] {
  const shape = floor.terrain.tiling.shapes[floor.size];
  return cells.flatMap((cell) => shape.map((own) => floor.spotAt(minus(cell, own))));
}
