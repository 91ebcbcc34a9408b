import type { Submission } from "../../rules/engine/execute";
import { LOG_LENGTH, type LogEntry } from "../../rules/engine/protocol/campaign";
import type { Change } from "../../rules/engine/records/tables";
import type { Connection } from "./connection";

type StoredEntry = { sequence: number; label: string; events: string };

/** Every command's changes and log, found by position, so that its length costs nothing. */
export class Journal {
  constructor(private readonly connection: Connection) {}

  /** The last entry that is in effect, and the command that waits for an answer. */
  head(): { cursor: number; waiting?: Submission } {
    const head = this.connection
      .statement<{ cursor: number; pending: string | null }>("SELECT * FROM head")
      .get();
    if (!head) throw new Error("The journal has no head.");
    return { cursor: head.cursor, waiting: head.pending ? JSON.parse(head.pending) : undefined };
  }

  setHead(cursor: number, waiting?: Submission): void {
    this.connection
      .statement("UPDATE head SET cursor = ?, pending = ?, revision = revision + 1")
      .run(cursor, waiting ? JSON.stringify(waiting) : null);
  }

  /** Whatever could have been redone from here is dropped. */
  append({ sequence, label, events }: LogEntry, changes: readonly Change[]): void {
    this.connection.statement("DELETE FROM journal WHERE position >= ?").run(sequence);
    this.connection
      .statement("INSERT INTO journal VALUES (?, ?, ?, ?)")
      .run(sequence, label, JSON.stringify(events), JSON.stringify(changes));
  }

  entry(sequence: number): LogEntry | undefined {
    return this.entries(sequence, sequence)[0];
  }

  logUpTo(cursor: number): LogEntry[] {
    return this.entries(cursor - LOG_LENGTH + 1, cursor);
  }

  changes(sequence: number): Change[] {
    const stored = this.connection.statement<string>("SELECT changes FROM journal WHERE position = ?");
    return JSON.parse(stored.pluck().get(sequence) ?? "[]");
  }

  private entries(first: number, last: number): LogEntry[] {
    return this.connection
      .statement<StoredEntry>(
        "SELECT position AS sequence, label, events FROM journal WHERE position BETWEEN ? AND ? ORDER BY position",
      )
      .all(first, last)
      .map((entry) => ({ ...entry, events: JSON.parse(entry.events) }));
  }
}
