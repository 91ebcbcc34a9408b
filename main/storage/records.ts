import { z } from "zod";
import type { State } from "../../rules/engine/core/state";
import { tableStoredAs, upgradeRow } from "../../rules/engine/core/upgrade";
import { games } from "../../rules/games";
import { applyChanges, type Change, emptyTables } from "../../rules/records/tables";
import { messageOf } from "../errors";
import { checksum, withChecksum } from "./checksum";
import type { Connection } from "./connection";
import { FileRefusal } from "./refusal";

/** Throws at the first record that is damaged, or that only a newer Riposte knows. */
export function readState(connection: Connection): State {
  const stored = connection
    .statement<{ kind: string; id: string; body: string; checksum: number }>("SELECT * FROM records")
    .all();
  const campaign = JSON.parse(stored.find(({ kind }) => kind === "campaign")?.body ?? "{}");
  const { game: gameId } = z.object({ game: z.string() }).parse(campaign);
  const game = games.find(({ id }) => id === gameId);
  if (!game) throw new FileRefusal(connection.file, "newer");

  const rows = stored.map(({ kind, id, body, checksum: expected }) => {
    const table = tableStoredAs(kind);
    if (!table) throw new FileRefusal(connection.file, "newer");
    if (checksum(kind, id, body) !== expected) throw new FileRefusal(connection.file, "damaged");
    return { table, id, after: upgradeRow(game, table, JSON.parse(body)) };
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

/** What opening would refuse must never reach the file. Returns what is wrong with the changes that led to `state`. */
export function faultIn(state: State, changes: readonly Change[]): string | undefined {
  try {
    for (const { table, after } of changes) if (after) upgradeRow(state.game, table, after);
    refuseGaps(state);
    return undefined;
  } catch (error) {
    return `That cannot be kept. ${whatIsWrong(error)}`;
  }
}

export function whatIsWrong(error: unknown): string {
  if (!(error instanceof z.ZodError)) return messageOf(error);
  const [issue] = error.issues;
  return `The field “${issue?.path.join(" ")}” does not fit: ${issue?.message}`;
}

/** Throws if something is gone that a campaign cannot do without. */
export function refuseGaps(state: State): void {
  const campaign = state.campaign.get("campaign");
  if (campaign?.game !== state.game.id || !state.counters.has("counters"))
    throw new Error("The campaign’s own record would be missing.");
  if (!state.encounters.has(campaign.encounter)) throw new Error("The open encounter would be missing.");
  for (const { character, encounter } of state.tokens.values()) {
    if (!state.characters.has(character) || !state.encounters.has(encounter))
      throw new Error("A token would be without its character or its encounter.");
  }
}
