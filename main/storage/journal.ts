import { z } from "zod";
import { submissionSchema } from "../../rules/commands/execute";
import type { LogEntry } from "../../rules/commands/history";
import type { Game } from "../../rules/engine/core/game";
import { parseRow } from "../../rules/engine/core/parse-row";
import { tableNames } from "../../rules/records/tables";
import type { Waiting } from "../../rules/session/open-questions";
import type { Head, Step } from "../../rules/session/store";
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
const waitingSchema = z.array(z.object({ submission: submissionSchema, since: z.int() }));
const eventsSchema = z.array(z.looseObject({ text: z.union([z.string(), z.array(z.unknown())]) }));

type HeadRow = { cursor: number; pending: string; takebacks: number; checksum: number };
type LogRow = { position: number; label: string; events: string; log_checksum: number };
type StepRow = { changes: string; waiting: string; step_checksum: number };

function waitingText(waiting: readonly Waiting[]): string {
  return JSON.stringify(waiting.map(({ submission, since }) => ({ submission, since })));
}

/** Every command's changes and log, found by position, so that its length costs nothing. */
export class Journal {
  constructor(private readonly connection: Connection) {}

  head(): Head {
    const head = this.connection.statement<HeadRow>("SELECT * FROM head").get();
    if (!head) throw this.damaged();
    const { cursor, pending, takebacks } = head;
    this.verify(head.checksum, cursor, pending, takebacks);
    return { cursor, takebacks, waiting: waitingSchema.parse(JSON.parse(pending)), home: this.home() };
  }

  /** The most that can be made of a head that fails its checksum. */
  uncheckedHead(): Head {
    const cursor = this.connection
      .statement<number>("SELECT ifnull(max(position), 0) FROM journal, head WHERE position <= cursor")
      .pluck()
      .get();
    return { cursor: cursor ?? 0, takebacks: 0, waiting: [], home: this.home() };
  }

  setHead({ cursor, takebacks, waiting, home }: Head): void {
    this.connection.change(
      "UPDATE head SET cursor = ?, pending = ?, takebacks = ?, checksum = ?, home_encounter = ?, revision = revision + 1",
      [...withChecksum(cursor, waitingText(waiting), takebacks), home ?? null],
    );
  }

  dropAfter(sequence: number): void {
    this.connection.change("DELETE FROM journal WHERE position > ?", [sequence]);
  }

  put({ entry: { sequence, label, events }, changes, waiting }: Step): void {
    const step = [JSON.stringify(changes), waitingText(waiting)];
    this.connection.change(
      `INSERT OR REPLACE INTO journal (position, label, events, log_checksum, changes, waiting, step_checksum)
       VALUES (?, ?, ?, ?, ?, ?, ?)`,
      [...withChecksum(sequence, label, JSON.stringify(events)), ...step, checksum(sequence, ...step)],
    );
  }

  blankLog(sequence: number): void {
    const label = "A step whose log was damaged";
    this.connection.change(
      "UPDATE journal SET label = ?, events = '[]', log_checksum = ? WHERE position = ?",
      [label, checksum(sequence, label, "[]"), sequence],
    );
  }

  /** Undo stops at a step without changes. Its log stays. */
  blankStep(sequence: number): void {
    this.connection.change(
      "UPDATE journal SET changes = '', waiting = '', step_checksum = ? WHERE position = ?",
      [checksum(sequence, "", ""), sequence],
    );
  }

  /** For the undo and redo buttons, after a step is made, when it is too late to refuse. */
  label(sequence: number): string | undefined {
    return this.connection
      .statement<string>("SELECT label FROM journal WHERE position = ? AND octet_length(changes) > 0")
      .pluck()
      .get(sequence);
  }

  /** A step with its rows parsed. Throws if any of them does not fit. */
  step(game: Game, sequence: number): Step {
    const row = this.connection.statement<StepRow>("SELECT * FROM journal WHERE position = ?").get(sequence);
    const [entry] = this.entries(sequence, sequence);
    if (!row || !entry) throw this.damaged();
    this.verify(row.step_checksum, sequence, row.changes, row.waiting);
    const changes = changesSchema.parse(JSON.parse(row.changes)).map(({ table: name, id, before, after }) => {
      const table = tableNames.find((each) => each === name);
      if (!table) throw new FileRefusal(this.connection.file, "newer");
      const parsed = (stored: unknown) => {
        const record = stored === undefined ? undefined : parseRow(game, table, stored);
        if (record && record.id !== id) throw this.damaged();
        return record;
      };
      return { table, id, before: parsed(before), after: parsed(after) };
    });
    return { entry, changes, waiting: waitingSchema.parse(JSON.parse(row.waiting)) };
  }

  entries(first: number, last: number): LogEntry[] {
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

  private home(): string | undefined {
    return this.connection
      .statement<string>("SELECT id FROM records, head WHERE kind = 'encounters' AND id = home_encounter")
      .pluck()
      .get();
  }

  private verify(expected: number, ...values: Stored[]): void {
    if (checksum(...values) !== expected) throw this.damaged();
  }

  private damaged(): FileRefusal {
    return new FileRefusal(this.connection.file, "damaged");
  }
}
