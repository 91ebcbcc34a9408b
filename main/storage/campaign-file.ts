import { isDeepStrictEqual } from "node:util";
import { execute, type Submission } from "../../rules/commands/execute";
import { type Commit, type HistoryStatus, LOG_LENGTH, type Pending } from "../../rules/commands/history";
import { fromStored, type OpenQuestion, stillOpen } from "../../rules/commands/open-questions";
import type { LogEvent } from "../../rules/engine/core/log";
import type { State } from "../../rules/engine/core/state";
import type { Answer } from "../../rules/engine/dice/questions";
import { stirred } from "../../rules/engine/dice/stir";
import type { Snapshot, Verdict } from "../../rules/protocol/campaign";
import { rowOf } from "../../rules/records/lookup";
import { allRows, applyChanges, type Change, reverseChanges } from "../../rules/records/tables";
import type { Connection } from "./connection";
import { type Head, Journal } from "./journal";
import { LastTry } from "./last-try";
import { PictureStore } from "./pictures";
import { faultIn, readState, refuseGaps, whatIsWrong, writeRecords } from "./records";
import { closeKeepingOurs, type Replacement } from "./replaced";

/** Where a campaign stands. Of the open questions the last is shown, and the others wait behind it. */
interface Position extends Head {
  state: State;
  open: OpenQuestion[];
}

/** An open campaign. Its state moves on, and `onCommit` hears of it, only after the file has. */
export class CampaignFile {
  readonly pictures: PictureStore;
  /** Set if opening found that the file had been replaced since a crash. */
  replacement: Replacement | undefined;
  onCommit: (commit: Commit) => void = () => {};
  private readonly journal: Journal;
  private readonly lastTry = new LastTry();
  private now: Position;

  constructor(readonly connection: Connection) {
    this.pictures = new PictureStore(connection);
    this.journal = new Journal(connection);
    const state = readState(connection);
    const { waiting, ...head } = this.journal.head();
    this.now = { ...head, state, open: fromStored(state, waiting) };
  }

  get file(): string {
    return this.connection.file;
  }

  get state(): State {
    return this.now.state;
  }

  get pending(): Pending | undefined {
    const shown = this.now.open.at(-1);
    return shown && { submission: shown.submission, question: shown.question, events: shown.events };
  }

  log() {
    return this.journal.logUpTo(this.now.cursor);
  }

  /** The latest steps, oldest first, each with the campaign as it stood afterwards. */
  *past(most: number): Generator<{ state: State; events: LogEvent[] }> {
    const { cursor, state: present } = this.now;
    const count = Math.min(most, cursor);
    const steps = Array.from({ length: count }, (_, index) => cursor - count + 1 + index).map((sequence) => ({
      changes: this.journal.step(present.game, sequence).changes,
      events: this.journal.entry(sequence)?.events ?? [],
    }));
    let state = applyChanges(
      present,
      steps.toReversed().flatMap(({ changes }) => reverseChanges(changes)),
    );
    for (const { changes, events } of steps) {
      state = applyChanges(state, changes);
      yield { state, events };
    }
  }

  snapshot(): Snapshot {
    return { file: this.file, rows: allRows(this.state), log: this.log(), ...this.historyStatus() };
  }

  /** Sending the open question's own command again starts that one over. */
  submit(submission: Submission): Verdict {
    const { state, open, takebacks } = this.now;
    const others = open.filter((each) => !isDeepStrictEqual(each.submission.command, submission.command));
    // A command that waits keeps its own dice, and those that come between must not roll the same.
    const own = stirred(rowOf(state, "counters", "counters").generator, takebacks);
    return this.run({ generator: stirred(own, -others.length), ...submission }, others);
  }

  answer(answer: Answer): Verdict {
    const submission = this.pending?.submission;
    if (!submission) return { kind: "refused", reason: "No question is open.", forcible: false };
    return this.run(
      { ...submission, answers: [...(submission.answers ?? []), answer] },
      this.now.open.slice(0, -1),
    );
  }

  cancelQuestion(): void {
    const { open, takebacks } = this.now;
    const shown = open.at(-1);
    if (!shown) return;
    this.save({ ...this.now, open: open.slice(0, -1), takebacks: takebacks + 1 });
    this.lastTry.cancelled(shown.submission.command, shown.rolls);
    this.tell({ changes: [] });
  }

  /** Takes back the latest thing: the open question, or a step that was made after it. */
  undo(): void {
    const { cursor, takebacks } = this.now;
    if (this.undoesQuestion()) {
      this.cancelQuestion();
      return;
    }
    if (cursor === 0) return;
    const { entry, changes, state, open, earlier } = this.readStep(cursor, "undone");
    this.save({ state, open, cursor: cursor - 1, takebacks: takebacks + 1 }, changes);
    this.lastTry.undone(cursor);
    this.tell({ changes, step: { kind: "undone", entry, earlier } });
  }

  redo(): void {
    const { cursor, open } = this.now;
    if (this.journal.label(cursor + 1) === undefined) return;
    const { entry, changes, state } = this.readStep(cursor + 1, "redone");
    const setAside = this.stepForward(state, changes, open, () => this.journal.put(entry, changes, open));
    this.lastTry.redone();
    this.tell({ changes, step: { kind: "redone", entry }, setAside });
  }

  /** If another program has replaced the file, says where this version was saved instead. */
  close(): Replacement | undefined {
    return closeKeepingOurs(this.connection, this.state);
  }

  private run(submission: Submission, others: OpenQuestion[]): Verdict {
    const { cursor } = this.now;
    const outcome = execute(this.state, submission);
    if (outcome.kind === "refused") return outcome;
    const { events, rolls } = outcome;
    if (outcome.kind === "question") {
      const asked = { submission, since: cursor, question: outcome.question, events, rolls };
      this.save({ ...this.now, open: [...others, asked] });
      this.tell({ changes: [] });
      return { kind: "question" };
    }

    const { state, label, changes } = outcome;
    const fault = faultIn(state, changes);
    if (fault) return { kind: "refused", reason: fault, forcible: false };
    if (changes.length > 0 || events.length > 0) {
      const entry = { sequence: cursor + 1, label, events };
      const setAside = this.stepForward(state, changes, others, () =>
        this.journal.append(entry, changes, others),
      );
      this.lastTry.made(submission.command, rolls, entry.sequence);
      this.tell({ changes, step: { kind: "fresh", entry }, setAside });
    } else if (others.length < this.now.open.length) {
      this.save({ ...this.now, open: others });
      this.tell({ changes: [] });
    }
    return { kind: "done", label };
  }

  /** Returns the prompt of a question that the step has overtaken. */
  private stepForward(state: State, changes: Change[], before: OpenQuestion[], record: () => void) {
    const open = stillOpen(state, before);
    const overtaken = before.findLast((each) => !open.includes(each));
    const takebacks = this.now.takebacks + (overtaken ? 1 : 0);
    this.save({ state, open, cursor: this.now.cursor + 1, takebacks }, changes, record);
    return overtaken?.question.prompt;
  }

  /** What a stored step leads to. Nothing unchecked is written, so a damaged one is refused here. */
  private readStep(sequence: number, kind: "undone" | "redone") {
    try {
      const step = this.journal.step(this.state.game, sequence);
      const changes = kind === "undone" ? reverseChanges(step.changes) : step.changes;
      const state = applyChanges(this.state, changes);
      refuseGaps(state);
      const entry = this.journal.entry(sequence);
      if (!entry) throw new Error("Its log is missing.");
      const open = kind === "undone" ? fromStored(state, step.waiting) : [];
      return { entry, changes, state, open, earlier: this.journal.entry(sequence - LOG_LENGTH) };
    } catch (error) {
      const label = this.journal.label(sequence) ?? "That step";
      throw new Error(
        `“${label}” cannot be ${kind}, because what the file holds for it is damaged. The campaign is unchanged. ${whatIsWrong(error)}`,
      );
    }
  }

  private save(next: Position, changes: Change[] = [], record = () => {}): void {
    this.connection.write(() => {
      writeRecords(this.connection, changes);
      record();
      this.journal.setHead(next, next.open);
    });
    this.now = next;
  }

  private tell(news: Omit<Commit, keyof HistoryStatus>): void {
    this.onCommit({ ...news, ...this.historyStatus() });
  }

  private undoesQuestion(): boolean {
    return this.now.open.at(-1)?.since === this.now.cursor;
  }

  private historyStatus(): HistoryStatus {
    const { cursor } = this.now;
    const undo = this.undoesQuestion() ? "this question" : this.journal.label(cursor);
    return { undo, redo: this.journal.label(cursor + 1), pending: this.pending, lastTry: this.lastTry.offer };
  }
}
