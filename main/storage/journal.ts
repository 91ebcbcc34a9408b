import { z } from "zod";
import { LOG_LENGTH, type LogEntry } from "../../rules/commands/history";
import { toStored, type Waiting } from "../../rules/commands/open-questions";
import type { Game } from "../../rules/engine/core/game";
import { tableStoredAs, upgradeRow } from "../../rules/engine/core/upgrade";
import type { Change } from "../../rules/records/tables";
import { checksum, type Stored, withChecksum } from "./checksum";
import type { Connection } from "./connection";
import { FileRefusal } from "./refusal";

const changesSchema = z.array(
  z.object({
    table: z.string(),
    id: z.string(),
    before: z.unknown().optional(),
    after: z.unknown().optional(),
  }),
);
const eventsSchema = z.array(z.looseObject({ text: z.string() }));

type HeadRow = { cursor: number; pending: string; takebacks: number; checksum: number };
type LogRow = { position: number; label: string; events: string; log_checksum: number };
type StepRow = { changes: string; waiting: string; step_checksum: number };

export interface Head {
  /** The last entry that is in effect. */
  cursor: number;
  /** How often something has been taken back. It stirs the dice, so that a new try gets new ones. */
  takebacks: number;
}

/** Every command's changes and log, found by position, so that its length costs nothing. */
export class Journal {
  constructor(private readonly connection: Connection) {}

  head(): Head & { waiting: unknown } {
    const head = this.connection.statement<HeadRow>("SELECT * FROM head").get();
    if (!head) throw this.damaged();
    const { cursor, pending, takebacks } = head;
    this.verify(head.checksum, cursor, pending, takebacks);
    return { cursor, takebacks, waiting: JSON.parse(pending) };
  }

  setHead({ cursor, takebacks }: Head, waiting: readonly Waiting[] = []): void {
    this.connection.change(
      "UPDATE head SET cursor = ?, pending = ?, takebacks = ?, checksum = ?, revision = revision + 1",
      withChecksum(cursor, JSON.stringify(toStored(waiting)), takebacks),
    );
  }

  /** Whatever could have been redone from here is dropped. */
  append(entry: LogEntry, changes: readonly Change[], waiting: readonly Waiting[] = []): void {
    this.connection.change("DELETE FROM journal WHERE position > ?", [entry.sequence]);
    this.put(entry, changes, waiting);
  }

  /** `waiting` is the questions that were open before the step, and that undo brings back. */
  put({ sequence, label, events }: LogEntry, changes: readonly Change[], waiting: readonly Waiting[]): void {
    const step = [JSON.stringify(changes), JSON.stringify(toStored(waiting))];
    this.connection.change(
      `INSERT OR REPLACE INTO journal (position, label, events, log_checksum, changes, waiting, step_checksum)
       VALUES (?, ?, ?, ?, ?, ?, ?)`,
      [...withChecksum(sequence, label, JSON.stringify(events)), ...step, checksum(sequence, ...step)],
    );
  }

  entry(sequence: number): LogEntry | undefined {
    return this.entries(sequence, sequence)[0];
  }

  /** For the undo and redo buttons, after a step is made, when it is too late to refuse. */
  label(sequence: number): string | undefined {
    return this.connection
      .statement<string>("SELECT label FROM journal WHERE position = ?")
      .pluck()
      .get(sequence);
  }

  logUpTo(cursor: number): LogEntry[] {
    return this.entries(cursor - LOG_LENGTH + 1, cursor);
  }

  /** A step with its rows upgraded. Throws if any of them does not fit. */
  step(game: Game, sequence: number): { changes: Change[]; waiting: unknown } {
    const row = this.connection.statement<StepRow>("SELECT * FROM journal WHERE position = ?").get(sequence);
    if (!row) throw this.damaged();
    this.verify(row.step_checksum, sequence, row.changes, row.waiting);
    const changes = changesSchema.parse(JSON.parse(row.changes)).map(({ table: name, id, before, after }) => {
      const table = tableStoredAs(name);
      if (!table) throw new FileRefusal(this.connection.file, "newer");
      const upgraded = (stored: unknown) => {
        const record = stored === undefined ? undefined : upgradeRow(game, table, stored);
        if (record && record.id !== id) throw this.damaged();
        return record;
      };
      return { table, id, before: upgraded(before), after: upgraded(after) };
    });
    return { changes, waiting: JSON.parse(row.waiting) };
  }

  private entries(first: number, last: number): LogEntry[] {
    return this.connection
      .statement<LogRow>(
        "SELECT position, label, events, log_checksum FROM journal WHERE position BETWEEN ? AND ? ORDER BY position",
      )
      .all(first, last)
      .map(({ position, label, events: text, log_checksum }) => {
        this.verify(log_checksum, position, label, text);
        const events = JSON.parse(text);
        eventsSchema.parse(events);
        return { sequence: position, label, events };
      });
  }

  private verify(expected: number, ...values: Stored[]): void {
    if (checksum(...values) !== expected) throw this.damaged();
  }

  private damaged(): FileRefusal {
    return new FileRefusal(this.connection.file, "damaged");
  }
}
