import type { Action } from "../../engine/core/action";
import type { Combatant } from "../../engine/core/combatant";
import { actionFrom, summaryOf } from "../../engine/features/actions";
import { isFighting } from "../../engine/fight/fight";
import type { Condition } from "../../records/condition";
import type { Feature } from "../../records/features/feature";
import type { Passive } from "../../records/features/passives";
import { gains } from "../any-game/stances";

export const RUNNING: Condition = { id: "running", label: "Running", icon: "sprint", expires: "turn-end" };

/** A second move, as long as the first. */
export function addedSpeed({ status }: Combatant): Passive {
  return { kind: "figure", figure: "speed", add: String(status.speed) };
}

/** For a game in which moving costs no action. */
export const run: Action = {
  id: "run",
  title: "Run",
  serves: "speed",
  summary: "Spend the action on a second move.",
  onPaper: (state, { status }) =>
    status.speed > 0 ? `Move ${2 * status.speed} ft in all.` : summaryOf(state, run),
  icon: "sprint",
  cost: 1,
  suits: isFighting,
  plan: gains(({ actor }) => ({ ...RUNNING, passives: [addedSpeed(actor)] }), "runs"),
};

const HELPING: Feature = {
  name: "Help",
  activity: {
    aim: "ally",
    steps: [
      {
        kind: "condition",
        name: "Helped",
        rounds: 1,
        passives: [{ kind: "bonus", to: ["attack", "check"], amount: "1" }],
      },
    ],
  },
};

const helping = actionFrom(HELPING, {
  id: "help",
  summary: "Give a friend beside you +1 to all actions on their next turn.",
  icon: "hand",
  suits: isFighting,
});

export const help: Action = {
  ...helping,
  plan(situation) {
    const plan = helping.plan(situation);
    const isAlone = situation.actor.id === situation.target.id;
    return isAlone ? { ...plan, objection: "Pick a friend to help." } : plan;
  },
};
