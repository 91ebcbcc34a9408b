import type { Action, Situation } from "../../../engine/core/action";
import type { Combatant } from "../../../engine/core/combatant";
import type { State } from "../../../engine/core/state";
import { conditionOn } from "../../../engine/fight/conditions";
import { activePassives } from "../../../engine/passives/passives";
import type { Condition } from "../../../records/condition";
import type { Passive } from "../../../records/features/passives";
import { gains } from "../../../supplements/any-game/stances";
import { RUNNING, run } from "../../../supplements/improvising/run-and-help";

/** How many times its speed it may move in this turn. */
export const movesOf = (mover: Combatant): number =>
  Number(conditionOn(mover, RUNNING.id)?.details?.moves ?? 1);

/** Only the largest factor on a speed counts, so the dash's must take in any other. */
function hasteOf(state: State, self: Combatant): number {
  const factors = activePassives({ state, self }, "figure").map(({ passive, condition }) =>
    passive.figure === "speed" && condition?.id !== RUNNING.id ? (passive.times ?? 1) : 1,
  );
  return Math.max(1, ...factors);
}

/** It multiplies, so that whatever changes a speed changes the added move too. */
function dashing({ state, actor }: Situation): Condition {
  const moves = movesOf(actor) + 1;
  const faster: Passive = { kind: "figure", figure: "speed", times: moves * hasteOf(state, actor) };
  return { ...RUNNING, label: "Dashing", details: { moves }, passives: [faster] };
}

export const dash: Action = { ...run, id: "dash", title: "Dash", plan: gains(dashing, "dashes") };
