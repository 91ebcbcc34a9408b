import type { Intent, Plan } from "../engine/core/action";
import type { Command } from ".";

/** It holds every choice as the card showed it, so that a move before the blow does not change the weapon. */
export function declarationOf({ actor, action, target, ...set }: Intent, plan?: Plan): Command {
  const shown = Object.fromEntries((plan?.choices ?? []).map(({ id, value }) => [id, value]));
  return { type: "declare", token: actor, action, target, card: { ...set, choices: shown } };
}
