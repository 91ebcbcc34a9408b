import type { State } from "../engine/core/state";
import { actionCommands } from "./actions";
import { type Submission, submissionSchema } from "./execute";

/** The command behind a stored question, in today's words. `state` is already upgraded. */
export function upgradeSubmission(state: State, stored: unknown): Submission {
  const submission = submissionSchema.parse(stored);
  if (submission.command.type !== "act" || !state.game.upgradeIntent) return submission;
  const act = actionCommands.act.payload.parse(submission.command);
  const intent = state.game.upgradeIntent(state, act);
  return intent === act ? submission : { ...submission, command: { ...act, ...intent, type: "act" } };
}
