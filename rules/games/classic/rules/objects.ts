import { type Action, startingWith } from "../../../engine/core/action";
import { addCondition, conditionOn } from "../../../engine/fight/conditions";
import { isActing } from "../../../engine/fight/fight";
import type { Condition } from "../../../records/condition";
import { pickUp } from "../../../supplements/gear/picking-up";
import type { MartialRule } from "../../../supplements/martial-realism/rule";

const HANDLED: Condition = { id: "handled-an-object", label: "Has handled an object", expires: "turn-end" };

const pickUpInPassing: Action = {
  ...pickUp,
  summary: "Take up a weapon or a torch that lies beside you. The first in a turn costs no action.",
  costFor: (_, actor) => (conditionOn(actor, HANDLED.id) ? 1 : 0),
  plan: (situation) =>
    startingWith(pickUp.plan(situation), (play) => {
      if (isActing(play.state, situation.actor)) addCondition(play, situation.actor, HANDLED);
    }),
};

/** The rule on dropped weapons, with one object handled for nothing in each turn. */
export function withFreePickUp(rule: MartialRule): MartialRule {
  return {
    ...rule,
    rulings: rule.rulings.with(
      0,
      "Picking one thing up from beside it is free, and a second in that turn takes the action. Anyone may, and it then moves to their sheet with its figures.",
    ),
    actions: rule.actions?.map((action) => (action === pickUp ? pickUpInPassing : action)),
  };
}
