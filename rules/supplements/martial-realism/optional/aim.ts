import { resists } from "../../../engine/combat/checks";
import type { Action } from "../../../engine/core/action";
import { combatantOf } from "../../../engine/core/combatant";
import { words } from "../../../engine/core/phrase";
import { numberSetting } from "../../../engine/core/settings";
import { tell } from "../../../engine/core/tell";
import { signed } from "../../../engine/dice/dice";
import { addCondition, conditionOn, removeCondition } from "../../../engine/fight/conditions";
import { scaled } from "../../any-game/bonus";
import { AGAINST_THAT_FOE, opening } from "../../any-game/stances";
import { conditionAbout, limitToStep, stepObjection } from "../conditions";
import type { MartialRule } from "../rule";
import type { Wording } from "../wording";

const ID = "aim";
const MOST = 3;

const difficulty = numberSetting({
  id: `${ID}.difficulty`,
  label: "Least difficulty of keeping aim when hit",
  standard: 10,
  min: 2,
  max: 20,
  ours: true,
});

const takeAim: Action = {
  id: ID,
  title: "Aim",
  keywords: "assess concentrate",
  summary:
    "Aim, assess or concentrate: +1 a turn, up to +3, on the next attack at this target. A step at most.",
  onPaper: (state) =>
    `+${scaled(state, 1)} a turn, up to +${scaled(state, MOST)}, on your next attack at one target. A step at most.`,
  icon: "crosshair",
  key: "i",
  cost: 1,
  target: "foe",
  barred: (_, actor) => stepObjection(actor),
  plan({ state, actor, target }) {
    const value = Math.min(MOST, (conditionAbout(actor, ID, target)?.value ?? 0) + 1);
    return {
      notes: [`${signed(scaled(state, value))} on the next attack at ${target.name}`],
      resolve(play) {
        removeCondition(play, actor, ID);
        addCondition(play, actor, {
          id: ID,
          rule: ID,
          label: "Aiming",
          icon: "crosshair",
          value,
          about: target.id,
          expires: "next-turn-end",
        });
        limitToStep(play, actor, ID, "Aiming");
        tell(play, actor, words`aims at ${target}`, signed(scaled(state, value)));
      },
    };
  },
};

export const aim = ({ willpower }: Wording): MartialRule => ({
  id: ID,
  title: "Aim, assess or concentrate",
  group: "Manoeuvres",
  explanation: "Each turn in a row spent studying one target gives +1, up to +3, on your next attack at it.",
  rulings: [
    "It takes the action and leaves only a step. It serves shots, melee and spells alike.",
    "Any other action loses it, and so does a turn that goes by without aiming or attacking.",
    `When you are hurt, roll ${willpower} or lose it.`,
  ],
  ours: `The ${willpower} roll is against 10 or the damage, whichever is greater.`,
  settings: [difficulty],
  actions: [takeAim],
  stances: (state) => ({ [ID]: opening("Aim", `${scaled(state, 1)}×grade`, AGAINST_THAT_FOE) }),
  afterAction(play, { actor, action }, cost) {
    if (cost > 0 && action !== takeAim.id) removeCondition(play, combatantOf(play.state, actor), ID);
  },
  afterWound(play, { victim, amount, hpLeft }) {
    if (hpLeft === 0 || !conditionOn(victim, ID)) return;
    const against = Math.max(difficulty.in(play.state), amount);
    const terms = { roller: victim, stat: "willpower", difficulty: against, stake: "or lose the aim" };
    if (!resists(play, terms, (kept) => (kept ? "keeps the aim" : "loses the aim")))
      removeCondition(play, victim, ID);
  },
});
