import { openEncounter, rowOf, type State } from "../../rules/engine/records/state";
import { type Change, type TableName, tableSchemas } from "../../rules/engine/records/tables";
import { games, stateFrom } from "../../rules/games";
import type { Connection } from "./connection";
import { FileRefusal } from "./refusal";

export function readState(connection: Connection): State {
  const stored = connection
    .statement<{ kind: TableName; id: string; body: string }>("SELECT * FROM records")
    .all();
  const rows = stored.map(({ kind, id, body }) => {
    const after = JSON.parse(body);
    tableSchemas[kind].parse(after);
    if (kind === "campaign" && !games.some((game) => game.id === after.game)) {
      throw new FileRefusal(connection.file, "newer");
    }
    return { table: kind, id, after };
  });
  const state = stateFrom(rows);
  // Each of these throws if what the campaign cannot do without is gone.
  for (const token of state.tokens.values()) rowOf(state, "characters", token.character);
  rowOf(state, "counters", "counters");
  openEncounter(state);
  return state;
}

/** Call inside a write. */
export function writeRecords(connection: Connection, changes: readonly Change[]): void {
  const put = connection.statement(
    "INSERT INTO records VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body",
  );
  const remove = connection.statement("DELETE FROM records WHERE kind = ? AND id = ?");
  for (const { table, id, after } of changes) {
    if (after) put.run(table, id, JSON.stringify(after));
    else remove.run(table, id);
  }
}

/** A record that opening would refuse must never reach the file. Returns what is wrong with the first. */
export function faultIn(changes: readonly Change[]): string | undefined {
  for (const { table, after } of changes) {
    const issue = after && tableSchemas[table].safeParse(after).error?.issues[0];
    if (issue) return `That cannot be kept (${table}, ${issue.path.join(" ")}): ${issue.message}`;
  }
  return undefined;
}
