import type { Command } from "../../../rules/engine/commands";
import { execute, executeAll, type Outcome } from "../../../rules/engine/execute";
import type { Answer } from "../../../rules/engine/play/questions";
import { campaignOf, type State } from "../../../rules/engine/records/state";

/** How a rest would end if the app rolled every die and each choice got its likely answer. */
export function previewRest(state: State, command: Command): Exclude<Outcome, { kind: "question" }> {
  const appRolls = campaignOf(state).typedDice.map(
    (side): Command => ({ type: "setDice", side, typed: false }),
  );
  const start = executeAll(state, ...appRolls);
  const answers: Answer[] = [];
  for (;;) {
    const outcome = execute(start, { command, answers });
    if (outcome.kind !== "question") return outcome;
    answers.push(
      outcome.question.kind === "choice" ? { choice: outcome.question.likely } : { appRolls: true },
    );
  }
}
