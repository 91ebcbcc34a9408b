import type { Board } from "../board/board";
import { sameCell } from "../grid/grid";
import type { Cell, Figure } from "../grid/types";
import { floorOf } from "./floor";
import { type Path, pathAlong } from "./paths";
import { canStand } from "./placing";
import { cellsBarredTo } from "./searches";
import { spotsTouching } from "./step-costs";

/** As much of a route as a figure can walk within so many feet: to the last place to stand before anything blocks it. */
export function followRoute(board: Board, figure: Figure, route: readonly Cell[], feet = Infinity): Path {
  const floor = floorOf(board.terrain, figure);
  const barred = new Set(spotsTouching(floor, cellsBarredTo(board, figure)));
  const cells = [figure.at];
  let from = floor.spotAt(figure.at);
  for (const cell of route) {
    const to = floor.spotAt(cell);
    const direction = sameCell(floor.cellOf(to), cell) ? floor.strides.indexOf(to - from) : -1;
    if (direction < 0 || floor.levelCost(from, direction) === 0 || barred.has(to)) break;
    cells.push(cell);
    if (floor.isFall(from, to)) break;
    from = to;
  }
  const pathTo = (step: number) => pathAlong(board, figure, cells.slice(0, step + 1));
  return pathTo(
    cells.findLastIndex(
      (cell, step) => step === 0 || (canStand(board, figure, cell) && pathTo(step).feet <= feet),
    ),
  );
}
