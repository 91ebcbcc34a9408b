import type { Command } from "../../../rules/commands";
import { execute, executeAll, type Outcome } from "../../../rules/commands/execute";
import type { State } from "../../../rules/engine/core/state";
import type { Answer } from "../../../rules/engine/dice/questions";
import { campaignOf } from "../../../rules/records/lookup";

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
