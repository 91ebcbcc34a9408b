import { type RollQuestion, requestsOf } from "../../../../rules/engine/dice/questions";
import type { Side } from "../../../../rules/geometry";
import { answer, pending, questionsSettled, send } from "../../store";
import { Button } from "../../ui";

const WHOSE: Record<Side, string> = { party: "the party", foes: "the foes", neutral: "the others" };

/** The side's setting is changed only once the step is through, since that would put its question away. */
async function rollFromNowOn(side: Side): Promise<void> {
  for (let asked = pending.peek(); asked?.question.kind === "roll"; ) {
    const rolls = requestsOf(asked.question);
    if (rolls.some((roll) => roll.side !== side)) break;
    await answer({ each: rolls.map(() => ({ appRolls: true })) });
    asked = pending.peek() === asked ? undefined : pending.peek();
  }
  await questionsSettled();
  await send({ type: "setDice", side, typed: false });
}

/** One typed die makes a side's dice real. This is the way back. */
export function StopAsking({ question }: { question: RollQuestion }) {
  const { side } = question;
  if (requestsOf(question).some((roll) => roll.side !== side)) return null;
  return (
    <Button look="quiet" onClick={() => void rollFromNowOn(side)}>
      Always roll for {WHOSE[side]}
    </Button>
  );
}
