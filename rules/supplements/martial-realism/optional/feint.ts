import type { Action } from "../../../engine/core/action";
import { isOut } from "../../../engine/core/combatant";
import { addCondition } from "../../../engine/fight/conditions";
import type { Condition } from "../../../records/condition";
import { scaled } from "../../any-game/bonus";
import { IN_MELEE_WITH_THAT_FOE, opening } from "../../any-game/stances";
import { reachObjection } from "../attack";
import { baseOf } from "../base";
import { planContest, statModifier } from "../checks";
import type { MartialRule } from "../rule";
import type { Wording } from "../wording";

const ID = "feint";

const makeFeint = ({ agility, contest }: Wording): Action => ({
  id: ID,
  title: "Feint",
  summary: `${agility} against ${contest} + ${agility}, for +2 on the next melee attack at this foe.`,
  onPaper(state, actor) {
    const { label } = statModifier(state, actor, "agility");
    return `Against ${baseOf(state).contestBase} + ${label}, for +${scaled(state, 2)} on your next melee attack at that foe.`;
  },
  icon: "duality-mask",
  key: "f",
  cost: 1,
  target: "foe",
  plan(situation) {
    const { state, actor, target } = situation;
    const condition: Condition = {
      id: ID,
      rule: ID,
      label: "Has an opening",
      icon: "duality-mask",
      about: target.id,
      expires: "next-turn-end",
    };
    return {
      ...planContest(situation, {
        stat: "agility",
        does: "wrong-foots",
        tries: "wrong-foot",
        onWin: (play) => addCondition(play, actor, condition),
      }),
      notes: [`+${scaled(state, 2)} on the next melee attack`],
      objection: isOut(target)
        ? `${target.name} is ${target.status.posture}.`
        : reachObjection(situation, actor.status.reach),
    };
  },
});

export const feint = (wording: Wording): MartialRule => ({
  id: ID,
  title: "Feint",
  group: "Manoeuvres",
  explanation: "A false blow opens a foe’s guard: +2 on your next melee attack at them.",
  rulings: [
    `It takes the action, and the foe must be in reach. Roll ${wording.agility} against ${wording.contest} + their ${wording.agility}.`,
  ],
  ours: "The opening closes at the end of your next turn.",
  actions: [makeFeint(wording)],
  stances: (state) => ({ [ID]: opening("Feint", scaled(state, 2), IN_MELEE_WITH_THAT_FOE) }),
});
