import { areFoes, type Board, othersAt } from "./board";
import { type Floor, feetOf, floorOf, type Spot } from "./floor";
import { sameCell } from "./grid";
import { canStand } from "./placing";
import { areJoined } from "./regions";
import { Search } from "./search";
import type { Cell, Figure } from "./types";
import { lowest, minus, plus, sideOf } from "./vector";

export type Path = {
  /** Each `at` on the way, the start first. */
  cells: Cell[];
  feet: number;
};

/** The straightest of the shortest ways to a place where the figure can stand. */
export function findPath(board: Board, figure: Figure, to: Cell): Path | undefined {
  if (sameCell(figure.at, to)) return { cells: [figure.at], feet: 0 };
  if (!canStand(board, figure, to)) return undefined;
  const search = searchInHand(board, figure);
  const { floor, start } = search;
  const goal = floor.spotAt(to);
  if (floor.fits(start) && !areJoined(floor, start, goal)) return undefined;
  if (!search.reach(goal)) return undefined;
  return { cells: traceBack(search, goal), feet: feetOf(search.costOf(goal)) };
}

/** Everywhere that a figure can end a move of so many feet, nearest first, beginning with where it is. */
export function reachableCells(board: Board, figure: Figure, feet: number): { cell: Cell; feet: number }[] {
  const search = startSearch(board, figure);
  const reachable = [{ cell: figure.at, feet: 0 }];
  for (const spot of search.spread()) {
    const spent = feetOf(search.costOf(spot));
    if (spent > feet) break;
    const cell = search.floor.cellOf(spot);
    const isFree = othersAt(board, figure, cell).length === 0;
    if (isFree && spot !== search.start) reachable.push({ cell, feet: spent });
  }
  return reachable;
}

/** The latest search on each floor, and what it was for. */
const searches = new WeakMap<Floor, { search: Search; placed: Board["placed"]; key: string }>();

const keyOf = (board: Board, figure: Figure) =>
  JSON.stringify([figure, board.moved.filter(({ id }) => id !== figure.id)]);

/** One search serves a whole drag: it is kept for as long as the figure and all the others stay as they are. */
function searchInHand(board: Board, figure: Figure): Search {
  const last = searches.get(floorOf(board.terrain, figure.size));
  const isCurrent = last?.placed === board.placed && last.key === keyOf(board, figure);
  return isCurrent ? last.search : startSearch(board, figure);
}

function startSearch(board: Board, figure: Figure): Search {
  const floor = floorOf(board.terrain, figure.size);
  const spent = searches.get(floor)?.search;
  const search = new Search(floor, floor.spotAt(figure.at), spotsBarredTo(board, figure, floor), spent);
  searches.set(floor, { search, placed: board.placed, key: keyOf(board, figure) });
  return search;
}

function spotsBarredTo(board: Board, figure: Figure, floor: Floor): Spot[] {
  const { shapes } = board.terrain.tiling;
  const barred: Spot[] = [];
  for (const foe of board.figures) {
    if (!areFoes(figure, foe) || foe.posture !== "standing") continue;
    for (const part of shapes[foe.size]) {
      for (const own of shapes[figure.size]) barred.push(floor.spotAt(plus(foe.at, minus(part, own))));
    }
  }
  return barred;
}

/** Walks back along cheapest ways, always to the spot that is nearest to the straight line. */
function traceBack(search: Search, goal: Spot): Cell[] {
  const { floor, start } = search;
  const [origin, end] = [floor.cellOf(start), floor.cellOf(goal)];
  const stepBack = (spot: Spot) =>
    lowest(search.waysInto(spot), (from) => Math.abs(sideOf(origin, end, floor.cellOf(from))));
  const cells: Cell[] = [];
  for (let spot: Spot | undefined = goal; spot !== undefined; spot = stepBack(spot)) {
    cells.push(floor.cellOf(spot));
  }
  return cells.reverse();
}
