import { randomUUID } from "node:crypto";
import { dequal } from "dequal";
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

/** Each build of the app has its own, since any two may differ in their schemas. Unbuilt code has one for each run. */
const BUILD = process.env.RIPOSTE_BUILD ?? randomUUID();

export function readGame(connection: Connection): Game {
  const body = connection.statement<string>("SELECT body FROM records WHERE kind = 'campaign'").pluck().get();
  const { game: gameId } = z.object({ game: z.string() }).parse(JSON.parse(body ?? "{}"));
  const game = games.find(({ id }) => id === gameId);
  if (!game) throw new FileRefusal(connection.file, "newer");
  return game;
}

/**
 * Throws at the first record that is damaged, or that only a newer Riposte knows. Call inside a transaction.
 * A build parses a file's records once, and stores their defaults. From then on their checksums are enough.
 */
export function readState(connection: Connection): State {
  const isParsed = connection.statement("SELECT parsed_by FROM head").pluck().get() === BUILD;
  const completed: Change[] = [];
  const stored = connection
    .statement<{ kind: string; id: string; body: string; checksum: number }>("SELECT * FROM records")
    .all();
  const game = readGame(connection);
  const rows = stored.map(({ kind, id, body, checksum: expected }) => {
    const table = tableNames.find((each) => each === kind);
    if (!table) throw new FileRefusal(connection.file, "newer");
    if (checksum(kind, id, body) !== expected) throw new FileRefusal(connection.file, "damaged");
    const row = JSON.parse(body);
    const change: Change = { table, id, after: isParsed ? row : parseRow(game, table, row) };
    if (!dequal(change.after, row)) completed.push(change);
    return change;
  });
  const state = { ...applyChanges(emptyTables(), rows), game };
  refuseGaps(state);
  if (!isParsed && !connection.readOnly) {
    writeRecords(connection, completed);
    connection.change("UPDATE head SET parsed_by = ?", [BUILD]);
  }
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
