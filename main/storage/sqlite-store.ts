import type { LogEntry } from "../../rules/commands/history";
import type { State } from "../../rules/engine/core/state";
import type { Head, Save, SessionStore, Step } from "../../rules/session/store";
import type { Connection } from "./connection";
import { Journal } from "./journal";
import { readGame, readState, writeRecords } from "./records";

/** Keeps a session in a campaign's file, with one transaction for each save. */
export class SqliteStore implements SessionStore {
  private readonly journal: Journal;

  constructor(private readonly connection: Connection) {
    this.journal = new Journal(connection);
  }

  load(): { state: State; head: Head } {
    return { state: readState(this.connection), head: this.journal.head() };
  }

  save({ head, changes, step, endsRedo }: Save): void {
    this.connection.write(() => {
      writeRecords(this.connection, changes);
      if (endsRedo) this.journal.dropAfter(head.cursor);
      if (step) this.journal.put(step);
      this.journal.setHead(head);
    });
  }

  step(sequence: number): Step {
    return this.journal.step(readGame(this.connection), sequence);
  }

  entries(first: number, last: number): LogEntry[] {
    return this.journal.entries(first, last);
  }

  label(sequence: number): string | undefined {
    return this.journal.label(sequence);
  }
}
