import {
  anchorAt,
  canStand,
  createBoard,
  facingAngle,
  facingToward,
  type Grid,
  middleOf,
  nearestFreeCells,
  withFigure,
} from "../../geometry";
import { terrainOf } from "../fight/board";
import { combatantsIn } from "../fight/combatant";
import type { Play } from "../play/play";
import { Refusal } from "../play/refusal";
import { openEncounter } from "../records/state";

/** Lays another grid on the open map. Each token takes the nearest free cell, and looks the nearest way. */
export function regrid(play: Play, grid: Grid): void {
  const { id, map } = openEncounter(play.state);
  const combatants = combatantsIn(play.state, id);
  play.update("encounters", id, (encounter) => {
    encounter.map.grid = grid;
  });
  let board = createBoard(terrainOf(play.state, id), []);
  const tokens = combatants.map(({ token, figure, name }) => {
    const nearest = anchorAt(grid, middleOf(map.grid, figure), figure.size);
    const [at] = canStand(board, figure, nearest)
      ? [nearest]
      : nearestFreeCells(board, figure.size, nearest, 1);
    if (!at) throw new Refusal(`On that grid there is no room for ${name}. Move some tokens first.`);
    board = withFigure(board, { ...figure, at });
    const angle = facingAngle(map.grid, token.facing);
    const facing = facingToward(grid, { x: 0, y: 0 }, { x: Math.cos(angle), y: Math.sin(angle) });
    return { ...token, at, facing };
  });
  play.put("tokens", tokens);
}
