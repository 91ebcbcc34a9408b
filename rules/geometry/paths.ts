import { areFoes, type Board } from "./board";
import { feetOf, floorOf, type Spot } from "./floor";
import { cellNumber, sameCell } from "./grid";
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
  if (start.fits && !areJoined(floor, start, goal)) return undefined;
  if (!search.reach(goal)) return undefined;
  return { cells: traceBack(search, goal), feet: feetOf(search.costOf(goal)) };
}

/** Everywhere that a figure can end a move of so many feet, nearest first, beginning with where it is. */
export function reachableCells(board: Board, figure: Figure, feet: number): { cell: Cell; feet: number }[] {
  const search = startSearch(board, figure);
  const taken = placesOverlapping(board, figure, () => true);
  const reachable: { cell: Cell; feet: number }[] = [];
  for (const spot of search.spread()) {
    const spent = feetOf(search.costOf(spot));
    if (spent > feet) break;
    if (spot === search.start || !taken.has(cellNumber(spot)))
      reachable.push({ cell: cellOf(spot), feet: spent });
  }
  return reachable;
}

const cellOf = ({ x, y }: Spot): Cell => ({ x, y });

function startSearch(board: Board, figure: Figure): Search {
  const floor = floorOf(board.terrain, figure.size);
  const barred = placesOverlapping(
    board,
    figure,
    (other) => areFoes(figure, other) && other.posture === "standing",
  );
  return new Search(floor, floor.spotAt(figure.at), (spot) => barred.has(cellNumber(spot)));
}

/** The cell number of each `at` where a figure would share a cell with one of the chosen others. */
function placesOverlapping(board: Board, figure: Figure, isChosen: (other: Figure) => boolean): Set<number> {
  const { shapes } = board.terrain.tiling;
  const places = new Set<number>();
  for (const other of board.figures) {
    if (other.id === figure.id || !isChosen(other)) continue;
    for (const part of shapes[other.size]) {
      for (const own of shapes[figure.size]) places.add(cellNumber(plus(other.at, minus(part, own))));
    }
  }
  return places;
}

const lastSearches = new WeakMap<Board["placed"], { key: string; search: Search }>();

/** One search serves a whole drag: it is kept for as long as the figure and all the others stay as they are. */
function searchInHand(board: Board, figure: Figure): Search {
  const key = JSON.stringify([figure, board.moved.filter(({ id }) => id !== figure.id)]);
  const last = lastSearches.get(board.placed);
  if (last?.key === key) return last.search;
  const search = startSearch(board, figure);
  lastSearches.set(board.placed, { key, search });
  return search;
}

/** Walks back along cheapest ways, always to the spot that is nearest to the straight line. */
function traceBack(search: Search, goal: Spot): Cell[] {
  const { floor, start } = search;
  const leadsTo = (from: Spot, spot: Spot) =>
    search.costOf(from) < search.costOf(spot) &&
    floor
      .stepsFrom(from)
      .some(({ to, cost }) => to === spot && search.costOf(from) + cost === search.costOf(spot));
  const stepBack = (spot: Spot) => {
    // The start is named apart because no step leads back to it if the figure did not fit there.
    const before = [start, ...floor.stepsFrom(spot).map(({ to }) => to)].filter((from) =>
      leadsTo(from, spot),
    );
    return lowest(before, (from) => Math.abs(sideOf(start, goal, from)));
  };
  const cells: Cell[] = [];
  for (let spot: Spot | undefined = goal; spot; spot = stepBack(spot)) cells.push(cellOf(spot));
  return cells.reverse();
}
