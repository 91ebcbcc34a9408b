import type { Action } from "../../engine/actions/action";
import { addCondition, conditionOn } from "../../engine/fight/conditions";
import { fightOf, isActing } from "../../engine/fight/fight";
import type { DynamicRule } from "../rule";
import { planStrike } from "../strike/plan";
import { isCharging } from "./actions";

export const strike: Action = {
  id: "strike",
  title: "Strike",
  summary: "Attack with a weapon, against AC.",
  icon: "crossed-swords",
  key: "a",
  cost: 1,
  target: "foe",
  costFor: (_, actor) => (isCharging(actor) ? 0 : 1),
  plan: (situation) => planStrike(situation, isCharging(situation.actor) ? "activity" : "basic"),
};

const reactionStrike: Action = {
  id: "reaction-strike",
  title: "Reaction Strike",
  summary: "One melee Strike between your turns, when a foe gives an opening.",
  icon: "sword-clash",
  key: "o",
  cost: 0,
  target: "foe",
  reaction: true,
  suits: (state, actor) => fightOf(state, actor) !== undefined && !isActing(state, actor),
  barred(_, actor) {
    if (conditionOn(actor, "stunned")) return `${actor.name} is stunned.`;
    return conditionOn(actor, "reacted") && `${actor.name} has used this round’s reaction.`;
  },
  plan(situation) {
    const plan = planStrike(situation, "reaction");
    return {
      ...plan,
      resolve(play) {
        plan.resolve(play);
        play.aside(() =>
          addCondition(play, situation.actor, {
            id: "reacted",
            label: "Reacted",
            expires: "next-turn-start",
          }),
        );
      },
    };
  },
};

export const strikes: DynamicRule = {
  id: "strikes",
  title: "Strikes",
  group: "Actions",
  core: true,
  explanation: "A Strike takes one action, and hits if it meets the target’s AC.",
  rulings: [
    "Everyone has one reaction, which comes back as their turn starts. It can be spent on a melee Strike.",
    "The GM says what gives an opening for it, such as a Stride out of reach. A 5-ft Step gives none.",
  ],
  actions: [strike, reactionStrike],
};
