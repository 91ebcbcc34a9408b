import { resists } from "../../../engine/combat/checks";
import { numberSetting, toggleSetting } from "../../../engine/core/settings";
import type { MartialRule } from "../rule";
import { maxHpOf } from "../sheet";

const soft = toggleSetting({ id: "killing-blow.soft", label: "Allow a roll to survive", standard: false });

const difficulty = numberSetting({
  id: "killing-blow.difficulty",
  label: "Difficulty of the roll to survive",
  standard: 10,
  min: 2,
  max: 20,
  ours: true,
});

export const killingBlow: MartialRule = {
  id: "killing-blow",
  title: "Killing blow",
  group: "Wounds",
  lethal: true,
  explanation: "One hit of your max HP or more kills you outright.",
  rulings: [
    "In the softer version a Constitution roll leaves you alive at 0 HP instead.",
    "Even then, damage of your current HP plus your max HP always kills.",
  ],
  settings: [soft, difficulty],
  paper: (state, sheet) => ({
    hpNotes: [`A hit of ${maxHpOf(sheet)} or more ${soft.in(state) ? "may kill" : "kills"}`],
  }),
  kills(play, { victim, amount }) {
    const { hp, maxHp } = victim.status;
    if (amount < maxHp) return false;
    if (!soft.in(play.state) || amount >= hp + maxHp) return true;
    const terms = {
      roller: victim,
      stat: "constitution",
      difficulty: difficulty.in(play.state),
      stake: "or die",
    };
    return !resists(play, terms, (lives) => (lives ? "survives the blow" : "cannot survive the blow"));
  },
};
