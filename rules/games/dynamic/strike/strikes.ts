import type { Action } from "../../../engine/core/action";
import { spending } from "../../../engine/fight/economy";
import { isActing, isFighting } from "../../../engine/fight/fight";
import { isCharging } from "../core/actions";
import type { DynamicRule } from "../core/rule";
import { FIST, weaponsOf } from "../core/weapons";
import { planStrike } from "./plan";

export const strike: Action = {
  id: "strike",
  title: "Strike",
  summary: "Attack with a weapon, against AC.",
  icon: "crossed-swords",
  key: "a",
  cost: 1,
  target: "foe",
  costFor: (_, actor) => (isCharging(actor) ? 0 : 1),
  isLastResort: (_, { character }) => weaponsOf(character).every((weapon) => weapon === FIST),
  plan: (situation) => planStrike(situation, isCharging(situation.actor) ? "activity" : "basic"),
};

const reactionStrike = spending("reaction", {
  id: "reaction-strike",
  title: "Reaction Strike",
  summary: "One melee Strike between your turns, when a foe gives an opening.",
  icon: "sword-clash",
  key: "o",
  pressing: true,
  cost: 0,
  target: "foe",
  reaction: true,
  suits: (state, actor) => isFighting(state, actor) && !isActing(state, actor),
  plan: (situation) => planStrike(situation, "reaction"),
});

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
