import { actionsLeft } from "../../engine/actions/offers";
import type { Action } from "../../engine/core/action";
import { combatantOf } from "../../engine/core/combatant";
import type { Rule } from "../../engine/core/rule";
import { conditionOn, removeCondition } from "../../engine/fight/conditions";
import type { Condition } from "../../records/condition";
import { scaled } from "./bonus";
import { ACTIONS, gains, stance } from "./stances";

const ID = "ready-bonus";

const READY: Condition = { id: "ready", rule: ID, label: "Ready", icon: "stopwatch", expires: "turn-end" };

const ready: Action = {
  id: "ready",
  title: "Ready",
  summary: "Declared at once, with no questions: +1 to this turn’s roll. It costs no action.",
  icon: "stopwatch",
  cost: 0,
  suits: (_, { side }) => side === "party",
  barred(_, actor) {
    if (conditionOn(actor, READY.id)) return `${actor.name} already has the bonus.`;
    return actionsLeft(actor) === 0 ? `${actor.name} has already acted.` : undefined;
  },
  plan: gains(READY, "is ready"),
};

export const readyBonus: Rule = {
  id: ID,
  title: "Ready bonus",
  group: "Manoeuvres",
  explanation: "A player who declares at once, with no questions or delay, has +1 to that turn’s roll.",
  rulings: ["The GM grants it with one click. It is spent by the turn’s action, or lost when the turn ends."],
  actions: [ready],
  stances: (state) => ({ [READY.id]: stance(READY.label, scaled(state, 1), ACTIONS) }),
  afterAction(play, { actor }, cost) {
    if (cost > 0) removeCondition(play, combatantOf(play.state, actor), READY.id);
  },
};
