import { execute, type Submission } from "../../rules/engine/execute";
import {
  type Commit,
  LOG_LENGTH,
  type Pending,
  type Snapshot,
  type Standing,
  type Verdict,
} from "../../rules/engine/protocol/campaign";
import type { State } from "../../rules/engine/records/state";
import { allRows, applyChanges, reverseChanges } from "../../rules/engine/records/tables";
import type { Connection } from "./connection";
import { Journal } from "./journal";
import { PictureStore } from "./pictures";
import { faultIn, readState, writeRecords } from "./records";

/** An open campaign. Its state moves on, and `onCommit` hears of it, only after the file has. */
export class CampaignFile {
  readonly pictures: PictureStore;
  state: State;
  pending: Pending | undefined;
  onCommit: (commit: Commit) => void = () => {};
  private readonly journal: Journal;
  private cursor: number;

  constructor(readonly connection: Connection) {
    this.pictures = new PictureStore(connection);
    this.journal = new Journal(connection);
    this.state = readState(connection);
    const { cursor, waiting } = this.journal.head();
    this.cursor = cursor;
    this.pending = waiting && askAgain(this.state, waiting);
  }

  get file(): string {
    return this.connection.file;
  }

  log() {
    return this.journal.logUpTo(this.cursor);
  }

  snapshot(): Snapshot {
    return { file: this.file, rows: allRows(this.state), log: this.log(), ...this.standing() };
  }

  submit(submission: Submission): Verdict {
    const outcome = execute(this.state, submission);
    if (outcome.kind === "refused") return outcome;
    if (outcome.kind === "question") {
      const { question, events } = outcome;
      this.setPending({ submission, question, events });
      return { kind: "question", question };
    }

    const { state, label, changes, events } = outcome;
    const fault = faultIn(changes);
    if (fault) return { kind: "refused", reason: fault, forcible: false };
    if (changes.length === 0 && events.length === 0) this.cancelQuestion();
    else this.take(state, changes, { kind: "fresh", entry: { sequence: this.cursor + 1, label, events } });
    return { kind: "done", label };
  }

  cancelQuestion(): void {
    if (this.pending) this.setPending(undefined);
  }

  /** With a question open, takes back only that. */
  undo(): void {
    const entry = this.journal.entry(this.cursor);
    if (this.pending || !entry) {
      this.cancelQuestion();
      return;
    }
    const changes = reverseChanges(this.journal.changes(entry.sequence));
    const earlier = this.journal.entry(this.cursor - LOG_LENGTH);
    this.take(applyChanges(this.state, changes), changes, { kind: "undone", entry, earlier });
  }

  redo(): void {
    const entry = this.journal.entry(this.cursor + 1);
    if (!entry) return;
    const changes = this.journal.changes(entry.sequence);
    this.take(applyChanges(this.state, changes), changes, { kind: "redone", entry });
  }

  close(): void {
    this.connection.close();
  }

  private take(state: State, changes: Commit["changes"], step: NonNullable<Commit["step"]>): void {
    const cursor = step.kind === "undone" ? this.cursor - 1 : this.cursor + 1;
    this.connection.write(() => {
      writeRecords(this.connection, changes);
      if (step.kind === "fresh") this.journal.append(step.entry, changes);
      this.journal.setHead(cursor);
    });
    this.state = state;
    this.cursor = cursor;
    this.pending = undefined;
    this.onCommit({ changes, step, ...this.standing() });
  }

  private setPending(pending: Pending | undefined): void {
    this.connection.write(() => this.journal.setHead(this.cursor, pending?.submission));
    this.pending = pending;
    this.onCommit({ changes: [], ...this.standing() });
  }

  private standing(): Standing {
    const undo = this.journal.entry(this.cursor)?.label;
    const redo = this.journal.entry(this.cursor + 1)?.label;
    return { undo, redo, pending: this.pending };
  }
}

/** If the rules have since changed so that it asks nothing, the command is dropped, never done unseen. */
function askAgain(state: State, submission: Submission): Pending | undefined {
  const outcome = execute(state, submission);
  if (outcome.kind !== "question") return undefined;
  return { submission, question: outcome.question, events: outcome.events };
}
