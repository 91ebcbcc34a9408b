import { type Combatant, isOut } from "../../engine/core/combatant";
import { words } from "../../engine/core/phrase";
import type { Play } from "../../engine/core/play";
import type { Rule } from "../../engine/core/rule";
import { dice } from "../../engine/dice/dice";
import { setUsesLeft, usesLeft } from "../../engine/specials/uses";

function rollRecharges(play: Play, owner: Combatant): void {
  if (isOut(owner)) return;
  for (const special of owner.character.specials) {
    if (special.uses !== "recharge" || usesLeft(owner, special) !== 0) continue;
    const prompt = `${owner.name}: ${special.name} comes back on ${special.rechargeOn} or more`;
    const isBack = play.roll(dice(1, 6), prompt, owner.side).total >= special.rechargeOn;
    if (isBack) setUsesLeft(play, owner, special, 1);
    play.log({
      text: words`${owner}’s ${special.name} ${isBack ? "is back" : "is not back yet"}.`,
    });
  }
}

export const specials: Rule = {
  id: "specials",
  title: "Spells, items and stunts",
  group: "Improvising",
  core: true,
  explanation: "Each has a cost, a number of uses, an aim, a test, and outcomes for how the test goes.",
  rulings: [
    "Uses a day come back with a rest. One that comes back on a die rolls a d6 as its owner’s turn starts.",
    "Walls stop it. In an area, damage is rolled once and each victim saves; half damage rounds down.",
    "A hazard costs nobody an action, and can befall anyone at any time.",
  ],
  ours: "All of it, and every stock spell, potion and stunt that is not credited to someone else.",
  onTurnStart: rollRecharges,
};
