import type { Dice } from "../../../engine/dice/dice";
import type { Damage } from "../../../supplements/martial-realism/damage";
import type { MartialRule } from "../../../supplements/martial-realism/rule";
import { FIGHTING } from "../terms";

const twice = <Some extends Dice>(rolled: Some): Some => ({ ...rolled, count: 2 * rolled.count });

function doubled(damage: Damage): Damage {
  const { dice, maximised, bonus, extraDice, extras } = damage;
  // Dice that count as their highest do so once; the second handful is rolled.
  const own = maximised
    ? { maximised: false, bonus: bonus + dice.count * dice.sides }
    : { dice: twice(dice) };
  return {
    ...damage,
    ...own,
    extraDice: 2 * extraDice,
    extras: extras?.map((extra) => ({ ...extra, terms: extra.terms.map(twice) })),
  };
}

export const critical: MartialRule = {
  id: "d20-critical",
  title: "Critical dice",
  group: FIGHTING,
  core: true,
  yieldsTo: ["critical-hit"],
  explanation: "A natural 20 rolls its damage dice twice.",
  rulings: ["Extra dice are doubled too. The modifier is added once."],
  damage: (damage) => (damage.critical ? doubled(damage) : damage),
};
