import type { Submission } from "../commands/execute";
import { firstRollOf } from "../commands/first-roll";
import type { State } from "../engine/core/state";
import { oneByOne } from "../engine/dice/answers";
import { type RollRequest, requestsOf } from "../engine/dice/questions";
import { campaignOf } from "../records/lookup";

/**
 * A command with the rolls of these heroes left for their players to type.
 * A die that the GM has already typed for one of them on the card stands.
 */
export function leavingDiceTo(heroes: readonly string[], state: State, submission: Submission): Submission {
  const { command, answers = [], sameDice } = submission;
  if (heroes.length === 0 || sameDice) return submission;
  const ownDice = { ...Object.fromEntries(heroes.map((hero) => [hero, true])), ...submission.ownDice };
  const opening = answers.length > 0 && firstRollOf(state, command);
  if (!opening) return { ...submission, ownDice };

  const bySide = command.type === "act" && typeof command.typedDice === "object" ? command.typedDice : {};
  const isOnCard = ({ side }: RollRequest) => bySide[side] ?? campaignOf(state).typedDice.includes(side);
  const given = oneByOne(answers);
  const first = requestsOf(opening).flatMap((request) => {
    const answer = isOnCard(request) ? (given.shift() ?? null) : undefined;
    const isTheirs = heroes.includes(state.tokens.get(request.token ?? "")?.character ?? "");
    if (isTheirs) return [answer && !("appRolls" in answer) ? answer : null];
    return answer === undefined ? [] : [answer];
  });
  return { ...submission, ownDice, answers: [...first, ...given] };
}
