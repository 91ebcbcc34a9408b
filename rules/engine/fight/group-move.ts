import { type Board, type Cell, createBoard, type Figure, formationAfter } from "../../geometry";
import type { Combatant } from "../core/combatant";

/** Where these stand when the first is dragged so far. A mount is left out if its rider is here, who takes it along. */
export function groupAfter(board: Board, movers: readonly Combatant[], by: Cell): Figure[] | undefined {
  const ids = new Set(movers.map(({ id }) => id));
  const mounts = new Set(movers.map(({ figure }) => figure.mount));
  const others = board.figures.filter(({ id }) => !ids.has(id) && !mounts.has(id));
  const group = movers.filter(({ id }) => !mounts.has(id)).map(({ figure }) => figure);
  return formationAfter(createBoard(board.terrain, others), group, by);
}
