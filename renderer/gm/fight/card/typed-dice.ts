import type { RollAnswer, RollRequest } from "../../../../rules/engine/dice/questions";
import type { Side } from "../../../../rules/geometry";

/** A side for which any die was typed rolls real dice for the rest of this action. The others are not asked, so get no answers. */
export function withTypedDice(rolls: readonly RollRequest[], answers: readonly RollAnswer[]) {
  const typedDice: Partial<Record<Side, boolean>> = {};
  const pairs = rolls.map(({ side }, index) => ({
    side,
    answer: answers[index] ?? { appRolls: true as const },
  }));
  for (const { side, answer } of pairs) typedDice[side] ||= !("appRolls" in answer);
  return { typedDice, given: pairs.filter(({ side }) => typedDice[side]).map(({ answer }) => answer) };
}
