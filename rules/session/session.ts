import { dequal } from "dequal";
import { execute, type Outcome, type Submission } from "../commands/execute";
import {
  type Commit,
  type HistoryStatus,
  LOG_LENGTH,
  type LogEntry,
  type Pending,
  type Verdict,
} from "../commands/history";
import type { TvWitness } from "../engine/core/log";
import type { State } from "../engine/core/state";
import { oneByOne, withAnswer } from "../engine/dice/answers";
import type { Answer } from "../engine/dice/questions";
import { salted } from "../engine/dice/salt";
import { campaignOf, rowOf } from "../records/lookup";
import { applyChanges, type Change, reverseChanges } from "../records/tables";
import { faultIn } from "./checks";
import { LastTry } from "./last-try";
import { opening } from "./looking";
import { askAgain, type OpenQuestion, stillOpen } from "./open-questions";
import { leavingDiceTo } from "./own-dice";
import type { Head, Save, SessionStore, Step } from "./store";
import { pastSteps, readStep } from "./stored-steps";

/** Where a campaign stands. Of the open questions the last is shown, and the others wait behind it. */
interface Position extends Omit<Head, "waiting"> {
  state: State;
  open: OpenQuestion[];
}

/** A command that would write a faulty row is refused. */
function checkedOutcome(state: State, submission: Submission): Outcome {
  const outcome = execute(state, submission);
  const fault = outcome.kind === "done" && faultIn(outcome.state, outcome.changes);
  return fault ? { kind: "refused", reason: fault, forcible: false } : outcome;
}

/** A campaign in play: commands, questions, undo and redo. It moves on, and `onCommit` hears, only after its store has. */
export class Session {
  onCommit: (commit: Commit) => void = () => {};
  /** Asked at each step, before it is made. */
  tvWitness: () => TvWitness | undefined = () => undefined;
  /** Whether a question that the store held as open was dropped, because today’s rules do not ask it. */
  readonly questionIsGone: boolean;
  /** The heroes whose players are at their phones, with real dice. */
  rollOwnDice: () => readonly string[] = () => [];
  private readonly lastTry = new LastTry();
  private now: Position;
  private anticipated?: { state: State; submission: Submission; outcome: Outcome };

  constructor(private readonly store: SessionStore) {
    const { state, head } = store.load();
    const { waiting, ...position } = head;
    this.now = { ...position, state, open: askAgain(state, waiting) };
    this.questionIsGone = this.now.open.length < waiting.length;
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
  past(most: number): ReturnType<typeof pastSteps> {
    const { state, cursor, home } = this.now;
    return pastSteps(this.store, applyChanges(state, opening(state, home)), cursor, most);
  }

  historyStatus(): HistoryStatus {
    const { cursor } = this.now;
    const undo = this.undoesQuestion() ? "this question" : this.store.label(cursor);
    return { undo, redo: this.store.label(cursor + 1), pending: this.pending, lastTry: this.lastTry.offer };
  }

  /** Sending the open question's own command again starts that one over. */
  submit(submission: Submission): Verdict {
    return this.run(this.withDice(submission), this.questionsBeside(submission));
  }

  /** Works a command out ahead, so that if it is submitted next it has only to be saved. Returns what it would make. */
  anticipate(likely: Submission): { state: State; changes: readonly Change[] } | undefined {
    const { state } = this;
    const submission = this.withDice(likely);
    const outcome = checkedOutcome(state, submission);
    if (outcome.kind !== "done") return undefined;
    this.anticipated = { state, submission, outcome };
    return outcome;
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
    const { cursor, takebacks, home } = this.now;
    if (this.undoesQuestion()) {
      this.cancelQuestion();
      return;
    }
    if (this.store.label(cursor) === undefined) return;
    if (home) this.look(home);
    const { entry, changes, state, waiting, earlier } = readStep(this.store, this.state, cursor, "undone");
    const open = askAgain(state, waiting);
    this.save({ state, open, cursor: cursor - 1, takebacks: takebacks + 1 }, { changes });
    this.lastTry.undone(cursor);
    this.tell({
      changes,
      step: { kind: "undone", entry, earlier },
      questionIsGone: open.length < waiting.length,
    });
  }

  redo(): void {
    const { cursor, open, home } = this.now;
    if (this.store.label(cursor + 1) === undefined) return;
    if (home) this.look(home);
    const { entry, changes, state } = readStep(this.store, this.state, cursor + 1, "redone");
    const setAside = this.stepForward(state, { entry, changes }, open);
    this.lastTry.redone();
    this.tell({ changes, step: { kind: "redone", entry }, setAside });
  }

  /** Makes the store agree with the session, which may have dropped a question on loading. */
  saveHead(): void {
    this.save(this.now);
  }

  private questionsBeside({ command }: Submission): OpenQuestion[] {
    return this.now.open.filter((each) => !dequal(each.submission.command, command));
  }

  private withDice(submission: Submission): Submission {
    const { state, takebacks } = this.now;
    // A command that waits keeps its own dice, and those that come between must not roll the same.
    const own = salted(rowOf(state, "counters", "counters").generator, takebacks);
    const generator = salted(own, -this.questionsBeside(submission).length);
    return { generator, ...leavingDiceTo(this.rollOwnDice(), state, submission) };
  }

  private outcomeOf(submission: Submission): Outcome {
    const { state, anticipated } = this;
    this.anticipated = undefined;
    const isAnticipated = anticipated?.state === state && dequal(anticipated.submission, submission);
    return isAnticipated ? anticipated.outcome : checkedOutcome(state, submission);
  }

  private run(submission: Submission, others: OpenQuestion[]): Verdict {
    const { cursor } = this.now;
    const outcome = this.outcomeOf(submission);
    if (outcome.kind === "refused") return outcome;
    const { events, rolls } = outcome;
    if (outcome.kind === "question") {
      const asked = { submission, since: cursor, question: outcome.question, events, rolls };
      this.save({ ...this.now, open: [...others, asked] });
      this.tell({ changes: [] });
      return { kind: "question" };
    }

    const { state, label, changes } = outcome;
    if (submission.command.type === "openEncounter" && this.mayOnlyLook(state)) {
      this.look(campaignOf(state).encounter);
    } else if (changes.length > 0 || events.length > 0) {
      this.makeLookAStep();
      const tv = this.tvWitness();
      const witnessed = events.map((event, index) => (tv && index === 0 ? { ...event, tv } : event));
      const entry = { sequence: this.now.cursor + 1, label, events: witnessed };
      const setAside = this.stepForward(state, { entry, changes }, others, true);
      this.lastTry.made(submission.command, rolls, entry.sequence);
      this.tell({ changes, step: { kind: "fresh", entry }, setAside });
    } else if (others.length < this.now.open.length) {
      this.save({ ...this.now, open: others });
      this.tell({ changes: [] });
    }
    return { kind: "done", label };
  }

  /** Only a step can put a question away, since undo has to bring it back. */
  private mayOnlyLook(there: State): boolean {
    const { cursor, open } = this.now;
    return this.store.label(cursor + 1) !== undefined && stillOpen(there, open).length === open.length;
  }

  private look(encounter: string): void {
    const { state, home = campaignOf(state).encounter } = this.now;
    const changes = opening(state, encounter);
    const next = {
      ...this.now,
      state: applyChanges(state, changes),
      home: home === encounter ? undefined : home,
    };
    this.save(next, { changes });
    this.tell({ changes });
  }

  /** Play goes on in the encounter that was looked at, so the history has to record the way there. */
  private makeLookAStep(): void {
    const { state, home, cursor, open } = this.now;
    if (!home) return;
    const { name } = rowOf(state, "encounters", campaignOf(state).encounter);
    const entry = { sequence: cursor + 1, label: `Open ${name}`, events: [] };
    const step = { entry, changes: reverseChanges(opening(state, home)), waiting: open };
    this.save(
      { ...this.now, cursor: entry.sequence, home: undefined },
      { changes: [], step, endsRedo: true },
    );
    this.tell({ changes: [], step: { kind: "fresh", entry } });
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

  private save(next: Position, written: Omit<Save, "head"> = { changes: [] }): void {
    const { cursor, takebacks, open, home } = next;
    this.store.save({ ...written, head: { cursor, takebacks, waiting: open, home } });
    this.now = next;
  }

  protected tell(news: Omit<Commit, keyof HistoryStatus>): void {
    this.onCommit({ ...news, ...this.historyStatus() });
  }

  private undoesQuestion(): boolean {
    return this.now.open.at(-1)?.since === this.now.cursor;
  }
}
