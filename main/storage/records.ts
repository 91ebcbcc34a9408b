import { z } from "zod";
import type { Game } from "../../rules/engine/core/game";
import { parseRow } from "../../rules/engine/core/parse-row";
import type { State } from "../../rules/engine/core/state";
import { games } from "../../rules/games";
import { applyChanges, type Change, emptyTables, tableNames } from "../../rules/records/tables";
import { refuseGaps } from "../../rules/session/checks";
import { checksum, withChecksum } from "./checksum";
import type { Connection } from "./connection";
import { FileRefusal } from "./refusal";

export function readGame(connection: Connection): Game {
  const body = connection.statement<string>("SELECT body FROM records WHERE kind = 'campaign'").pluck().get();
  const { game: gameId } = z.object({ game: z.string() }).parse(JSON.parse(body ?? "{}"));
  const game = games.find(({ id }) => id === gameId);
  if (!game) throw new FileRefusal(connection.file, "newer");
  return game;
}

/** Throws at the first record that is damaged, or that only a newer Riposte knows. */
export function readState(connection: Connection): State {
  const stored = connection
    .statement<{ kind: string; id: string; body: string; checksum: number }>("SELECT * FROM records")
    .all();
  const game = readGame(connection);
  const rows = stored.map(({ kind, id, body, checksum: expected }) => {
    const table = tableNames.find((each) => each === kind);
    if (!table) throw new FileRefusal(connection.file, "newer");
    if (checksum(kind, id, body) !== expected) throw new FileRefusal(connection.file, "damaged");
    return { table, id, after: parseRow(game, table, JSON.parse(body)) };
  });
  const state = { ...applyChanges(emptyTables(), rows), game };
  refuseGaps(state);
  return state;
}

const PUT = `INSERT INTO records VALUES (?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET body = excluded.body, checksum = excluded.checksum`;

/** Call inside a write. */
export function writeRecords(connection: Connection, changes: readonly Change[]): void {
  for (const { table, id, after } of changes) {
    if (after) connection.change(PUT, withChecksum(table, id, JSON.stringify(after)));
    else connection.change("DELETE FROM records WHERE kind = ? AND id = ?", [table, id]);
  }
}
