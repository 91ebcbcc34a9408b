import type { Action } from "../../engine/actions/action";
import { addCondition, conditionOn } from "../../engine/fight/conditions";
import { STEP_FEET } from "../../engine/fight/movement";
import type { Condition } from "../../engine/records/condition";
import { modifierFrom } from "../checks";
import { stepObjection } from "../conditions";
import { tell } from "../harm";
import type { MartialRule } from "../rule";

const ID = "all-out-defense";

const DEFENDING: Condition = {
  id: "defending",
  rule: ID,
  label: "All-out defense",
  icon: "checked-shield",
  expires: "next-turn-start",
  moveLimit: STEP_FEET,
};

const defend: Action = {
  id: "defend",
  title: "Defend",
  summary: "+2 Defense until the next turn, with a step at most.",
  icon: "checked-shield",
  key: "o",
  cost: 1,
  barred: (_, actor) => stepObjection(actor),
  plan: ({ actor }) => ({
    resolve(play) {
      addCondition(play, actor, DEFENDING);
      tell(play, actor, "defends");
    },
  }),
};

export const allOutDefense: MartialRule = {
  id: ID,
  title: "All-out defense",
  group: "Manoeuvres",
  explanation: "Spend your action on staying alive: +2 Defense until your next turn.",
  rulings: ["It counts against every attack, and leaves you only a step, before or after."],
  actions: [defend],
  defenseModifiers: ({ target }) =>
    conditionOn(target, DEFENDING.id) ? [modifierFrom(ID, DEFENDING.label, 2)] : [],
};
