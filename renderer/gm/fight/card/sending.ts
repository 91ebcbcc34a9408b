import type { Command } from "../../../../rules/commands";
import { declarationOf } from "../../../../rules/commands/declaring";
import type { Submission } from "../../../../rules/commands/execute";
import type { Try } from "../../../../rules/commands/history";
import type { RollAnswer } from "../../../../rules/engine/dice/questions";
import type { Card } from "./card-state";
import { withTypedDice } from "./typed-dice";

/** `answers` has one for each of its `rolls`. Without them, each side rolls as the campaign says. */
export async function carryOut(card: Card, answers?: RollAnswer[]): Promise<void> {
  const intent = card.intent.peek();
  if (!intent) return;
  if (card.isDeclaring.peek()) {
    if (await send(card, declarationOf(intent, card.proposal.peek()))) card.store.select([]);
    return;
  }
  card.lastTarget.value = intent.target;
  const { typedDice, given } = withTypedDice(answers ? card.rolls.peek() : [], answers ?? []);
  await send(card, { type: "act", ...intent, typedDice }, { answers: given });
}

/** Carries it out with the dice of a try that was undone. */
export async function repeat(card: Card, { command, rolls }: Try): Promise<void> {
  const intent = card.intent.peek();
  const typedDice = command.type === "act" ? command.typedDice : undefined;
  if (intent) await send(card, { type: "act", ...intent, typedDice }, { sameDice: rolls });
}

async function send(
  card: Card,
  command: Command,
  dice: Pick<Submission, "answers" | "sameDice"> = {},
): Promise<boolean> {
  if (card.isSending) return false;
  // The card has already shown the objection, and its button says "anyway".
  const force = !card.isDeclaring.peek() && card.proposal.peek()?.objection !== undefined;
  const sent = card.draft.peek();
  card.isSending = true;
  const taken = await card.store.send(command, { ...dice, force });
  card.isSending = false;
  if (taken && card.draft.peek() === sent) card.clear();
  return taken;
}
