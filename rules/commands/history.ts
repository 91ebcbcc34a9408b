import type { LogEvent } from "../engine/core/log";
import type { Question } from "../engine/dice/questions";
import type { PastRoll } from "../engine/dice/same-dice";
import type { Change } from "../records/tables";
import type { Command } from ".";
import type { Outcome, Submission } from "./execute";

export const LOG_LENGTH = 100;

/** What one command said. `sequence` is its place in the journal, which an undo frees for the next. */
export interface LogEntry {
  sequence: number;
  label: string;
  events: LogEvent[];
}

/** A command that waits for an answer. */
export interface Pending {
  /** An answer names this, so that one which comes late does not land on the next question. */
  id: string;
  submission: Submission;
  question: Question;
  events: LogEvent[];
}

/** An action and the dice that it got. */
export interface Try {
  command: Extract<Command, { type: "act" }>;
  rolls: PastRoll[];
}

/** The names of the steps that undo and redo would take, and the open question. */
export interface HistoryStatus {
  undo?: string;
  redo?: string;
  pending?: Pending;
  /** The action that was last taken back, while its dice are still on offer. */
  lastTry?: Try;
}

/** How a submission ended. By then its commit, with any question, is in the file and has been sent to the windows. */
export type Verdict =
  | { kind: "done"; label: string }
  | { kind: "question" }
  /** With `unsaved` the command was sound, and the file could not take it. */
  | (Extract<Outcome, { kind: "refused" }> & { unsaved?: boolean });

export interface Commit extends HistoryStatus {
  changes: Change[];
  /** Missing when only the question changed. An undo brings the `earlier` entry back into the log. */
  step?: { kind: "fresh" | "undone" | "redone"; entry: LogEntry; earlier?: LogEntry };
  /** The prompt of an open question that no longer makes sense after this step. Undo brings it back. */
  setAside?: string;
  /** An undo could not bring back a question that was open then, because today’s rules do not ask it. */
  questionIsGone?: boolean;
}

export const QUESTION_IS_GONE =
  "A roll or a ruling that was being asked for no longer fits the rules, and was put away. Nothing of that action has happened, so make it again.";

export function logAfter(log: readonly LogEntry[], { step }: Commit): readonly LogEntry[] {
  if (!step) return log;
  const before = log.filter(({ sequence }) => sequence < step.entry.sequence);
  if (step.kind !== "undone") return [...before, step.entry].slice(-LOG_LENGTH);
  return step.earlier ? [step.earlier, ...before] : before;
}
