import { useState } from "preact/hooks";
import { type RollQuestion, requestsOf } from "../../../../rules/engine/dice/questions";
import type { Side } from "../../../../rules/geometry";
import { answer, campaign, pending, questionsSettled, send } from "../../store";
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

async function askFromNowOn(side: Side): Promise<void> {
  await questionsSettled();
  await send({ type: "setDice", side, typed: true });
}

/** Changes whether the side that is being asked rolls real dice, which a typed roll never does by itself. */
export function WhoseDice({ question }: { question: RollQuestion }) {
  const [isChosen, setChosen] = useState(false);
  const { side } = question;
  if (isChosen || requestsOf(question).some((roll) => roll.side !== side)) return null;
  const areReal = campaign.value.typedDice.includes(side);

  function change(): void {
    setChosen(true);
    void (areReal ? rollFromNowOn(side) : askFromNowOn(side));
  }
  return (
    <Button look="quiet" onClick={change}>
      {areReal ? `Always roll for ${WHOSE[side]}` : `Always ask ${WHOSE[side]} for dice`}
    </Button>
  );
}
