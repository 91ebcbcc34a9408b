// A command that waits for an answer has changed nothing, so it can be run again on any later state.

import { execute, type Submission } from "../commands/execute";
import type { Pending } from "../commands/history";
import type { State } from "../engine/core/state";
import type { PastRoll } from "../engine/dice/same-dice";
import { rowOf } from "../records/lookup";

/** What is stored of an open question. `since` is the step after which it was last answered. */
export interface Waiting {
  submission: Submission;
  since: number;
}

export interface OpenQuestion extends Omit<Pending, "id">, Waiting {
  rolls: PastRoll[];
}

/** If the rules have since changed so that a command asks nothing, it is dropped, never done unseen. */
export function askAgain(state: State, waiting: readonly Waiting[]): OpenQuestion[] {
  const { generator } = rowOf(state, "counters", "counters");
  return waiting.flatMap(({ submission, since }) =>
    ask(state, { submission: { generator, ...submission }, since }),
  );
}

/** Those that still make sense in this state: they ask the same thing, after the same story. */
export function stillOpen(state: State, open: readonly OpenQuestion[]): OpenQuestion[] {
  const gist = ({ question, events }: OpenQuestion) => JSON.stringify([question, events]);
  return open.filter((was) => ask(state, was).some((now) => gist(now) === gist(was)));
}

function ask(state: State, { submission, since }: Waiting): OpenQuestion[] {
  try {
    const outcome = execute(state, submission);
    if (outcome.kind !== "question") return [];
    const { question, events, rolls } = outcome;
    return [{ submission, since, question, events, rolls }];
  } catch {
    // A command that can no longer even run must not bar the way to the campaign, or to other commands.
    return [];
  }
}
