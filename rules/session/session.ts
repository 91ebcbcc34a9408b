import { dequal } from "dequal";
import { execute, type Submission } from "../commands/execute";
import {
  type Commit,
  type HistoryStatus,
  LOG_LENGTH,
  type LogEntry,
  type Pending,
  type Verdict,
} from "../commands/history";
import type { LogEvent, TvWitness } from "../engine/core/log";
import type { State } from "../engine/core/state";
import { oneByOne, withAnswer } from "../engine/dice/answers";
import type { Answer } from "../engine/dice/questions";
import { stirred } from "../engine/dice/stir";
import { rowOf } from "../records/lookup";
import { applyChanges, reverseChanges } from "../records/tables";
import { faultIn, refuseGaps, whatIsWrong } from "./checks";
import { LastTry } from "./last-try";
import { askAgain, type OpenQuestion, stillOpen } from "./open-questions";
import type { Head, Save, SessionStore, Step } from "./store";

/** Where a campaign stands. Of the open questions the last is shown, and the others wait behind it. */
interface Position extends Omit<Head, "waiting"> {
  state: State;
  open: OpenQuestion[];
}

/** A campaign in play: commands, questions, undo and redo. It moves on, and `onCommit` hears, only after its store has. */
export class Session {
  onCommit: (commit: Commit) => void = () => {};
  /** Asked at each step, before it is made. */
  tvWitness: () => TvWitness | undefined = () => undefined;
  private readonly lastTry = new LastTry();
  private now: Position;

  constructor(private readonly store: SessionStore) {
    const { state, head } = store.load();
    this.now = { state, open: askAgain(state, head.waiting), cursor: head.cursor, takebacks: head.takebacks };
  }

  get state(): State {
    return this.now.state;
  }

  get pending(): Pending | undefined {
    const { open } = this.now;
    const shown = open.at(-1);
    if (!shown) return undefined;
    const { submission, question, events, since } = shown;
    const answered = oneByOne(submission.answers ?? []).filter(Boolean).length;
    return { id: `${since}/${open.length}/${answered}`, submission, question, events };
  }

  /** The latest entries, oldest first. */
  log(): LogEntry[] {
    return this.store.entries(this.now.cursor - LOG_LENGTH + 1, this.now.cursor);
  }

  /** The latest steps, oldest first, each with the campaign as it stood afterwards. */
  *past(most: number): Generator<{ state: State; events: LogEvent[] }> {
    const { cursor, state: present } = this.now;
    const count = Math.min(most, cursor);
    const steps = Array.from({ length: count }, (_, index) => this.store.step(cursor - count + 1 + index));
    let state = applyChanges(
      present,
      steps.toReversed().flatMap(({ changes }) => reverseChanges(changes)),
    );
    for (const { changes, entry } of steps) {
      state = applyChanges(state, changes);
      yield { state, events: entry.events };
    }
  }

  historyStatus(): HistoryStatus {
    const { cursor } = this.now;
    const undo = this.undoesQuestion() ? "this question" : this.store.label(cursor);
    return { undo, redo: this.store.label(cursor + 1), pending: this.pending, lastTry: this.lastTry.offer };
  }

  /** Sending the open question's own command again starts that one over. */
  submit(submission: Submission): Verdict {
    const { state, open, takebacks } = this.now;
    const others = open.filter((each) => !dequal(each.submission.command, submission.command));
    // A command that waits keeps its own dice, and those that come between must not roll the same.
    const own = stirred(rowOf(state, "counters", "counters").generator, takebacks);
    return this.run({ generator: stirred(own, -others.length), ...submission }, others);
  }

  /** `line` is which of a group's rolls the answer is for, if not the first. */
  answer(answer: Answer, to: { id?: string; line?: number } = {}): Verdict {
    const { id, submission } = this.pending ?? {};
    if (!submission) return { kind: "refused", reason: "No question is open.", forcible: false };
    if (to.id !== undefined && to.id !== id)
      return { kind: "refused", reason: "That question has just been answered.", forcible: false };
    const answers = withAnswer(submission.answers ?? [], answer, to.line);
    return this.run({ ...submission, answers }, this.now.open.slice(0, -1));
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
    this.save({ state, open, cursor: cursor - 1, takebacks: takebacks + 1 }, { changes });
    this.lastTry.undone(cursor);
    this.tell({ changes, step: { kind: "undone", entry, earlier } });
  }

  redo(): void {
    const { cursor, open } = this.now;
    if (this.store.label(cursor + 1) === undefined) return;
    const { entry, changes, state } = this.readStep(cursor + 1, "redone");
    const setAside = this.stepForward(state, { entry, changes }, open);
    this.lastTry.redone();
    this.tell({ changes, step: { kind: "redone", entry }, setAside });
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
      const tv = this.tvWitness();
      const witnessed = events.map((event, index) => (tv && index === 0 ? { ...event, tv } : event));
      const entry = { sequence: cursor + 1, label, events: witnessed };
      const setAside = this.stepForward(state, { entry, changes }, others, true);
      this.lastTry.made(submission.command, rolls, entry.sequence);
      this.tell({ changes, step: { kind: "fresh", entry }, setAside });
    } else if (others.length < this.now.open.length) {
      this.save({ ...this.now, open: others });
      this.tell({ changes: [] });
    }
    return { kind: "done", label };
  }

  /** Returns the prompt of a question that the step has overtaken. */
  private stepForward(state: State, made: Omit<Step, "waiting">, before: OpenQuestion[], endsRedo = false) {
    const open = stillOpen(state, before);
    const overtaken = before.findLast((each) => !open.includes(each));
    const takebacks = this.now.takebacks + (overtaken ? 1 : 0);
    const step = { ...made, waiting: before };
    this.save(
      { state, open, cursor: this.now.cursor + 1, takebacks },
      { changes: step.changes, step, endsRedo },
    );
    return overtaken?.question.prompt;
  }

  /** What a stored step leads to. Nothing unchecked is written, so a damaged one is refused here. */
  private readStep(sequence: number, kind: "undone" | "redone") {
    try {
      const step = this.store.step(sequence);
      const changes = kind === "undone" ? reverseChanges(step.changes) : step.changes;
      const state = applyChanges(this.state, changes);
      refuseGaps(state);
      const open = kind === "undone" ? askAgain(state, step.waiting) : [];
      const [earlier] = this.store.entries(sequence - LOG_LENGTH, sequence - LOG_LENGTH);
      return { entry: step.entry, changes, state, open, earlier };
    } catch (error) {
      const label = this.store.label(sequence) ?? "That step";
      throw new Error(
        `“${label}” cannot be ${kind}, because what the file holds for it is damaged. The campaign is unchanged. ${whatIsWrong(error)}`,
      );
    }
  }

  private save(next: Position, written: Omit<Save, "head"> = { changes: [] }): void {
    const { cursor, takebacks, open } = next;
    this.store.save({ ...written, head: { cursor, takebacks, waiting: open } });
    this.now = next;
  }

  private tell(news: Omit<Commit, keyof HistoryStatus>): void {
    this.onCommit({ ...news, ...this.historyStatus() });
  }

  private undoesQuestion(): boolean {
    return this.now.open.at(-1)?.since === this.now.cursor;
  }
}
