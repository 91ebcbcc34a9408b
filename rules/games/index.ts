import type { Game } from "../engine/core/game";
import type { State } from "../engine/core/state";
import { campaignOf } from "../records/lookup";
import { applyChanges, type Change, emptyTables } from "../records/tables";
import { classic } from "./classic";
import { dynamic } from "./dynamic";
import { martial } from "./martial";

export const games: Game[] = [martial, dynamic, classic];

export function gameNamed(id: string): Game {
  const game = games.find((each) => each.id === id);
  if (!game) throw new Error("This campaign plays a game that this version of Riposte does not have.");
  return game;
}

/** A campaign from its rows, as read from its file or sent to a window. */
export function stateFrom(rows: readonly Change[]): State {
  const tables = applyChanges(emptyTables(), rows);
  return { ...tables, game: gameNamed(campaignOf(tables).game) };
}
