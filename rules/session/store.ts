import type { LogEntry } from "../commands/history";
import type { State } from "../engine/core/state";
import type { Change } from "../records/tables";
import type { Waiting } from "./open-questions";

/** Where a session stands in its history. */
export interface Head {
  /** The last step that is in effect. */
  cursor: number;
  /** How often something has been taken back. Each time changes the seed, so a second try gets new dice. */
  takebacks: number;
  waiting: readonly Waiting[];
  /** The encounter that was open at `cursor`, while the GM looks at another: see looking.ts. */
  home?: string;
}

/** What one command did. */
export interface Step {
  entry: LogEntry;
  changes: Change[];
  /** The questions that were open before the step, which undo brings back. */
  waiting: readonly Waiting[];
}

/** What one move of a session writes, all of it or none. */
export interface Save {
  head: Head;
  changes: readonly Change[];
  step?: Step;
  /** The steps after `step` can no longer be redone. */
  endsRedo?: boolean;
}

/** Keeps a session's records and history. Each method throws, with a message fit to show, if it cannot. */
export interface SessionStore {
  load(): { state: State; head: Head };
  save(save: Save): void;
  step(sequence: number): Step;
  /** The log entries of the steps from `first` to `last` that exist. */
  entries(first: number, last: number): LogEntry[];
  /** None if there is no such step to undo or redo. It never throws, as it is asked after a step is made. */
  label(sequence: number): string | undefined;
}
