import type { Checks, Outcomes } from "../../engine/core/improvising";
import { baseModifier } from "../../engine/core/modifiers";
import { deal, halve } from "./core/blow";
import { D20, degreeOf } from "./core/checks";
import { condition } from "./core/condition-list";
import { rollModifiers } from "./core/numbers";
import { stack } from "./core/stacking";
import { restoreInjury } from "./injury/recovery";
import { NO_DICE } from "./sheet/shapes";
import { stockSpecials } from "./stock";
import { planSpecialStrike } from "./strike/plan";
import { ABILITIES, DAMAGE_TYPES, optionsOf, SAVES, termAmong } from "./terms";

export const checksInPlay: Checks = {
  dice: D20,
  stats: optionsOf(["athletics", "perception", "medicine", ...ABILITIES]),
  saves: optionsOf(["reflex", ...SAVES.filter((save) => save !== "reflex")]),
  usualStat: "wisdom",
  usualDifficulty: 15,
  against: "DC",
  modifiers: (state, { character }, stat) => rollModifiers(state, character, stat),
  opposition: (state, { character }, stat) => [
    baseModifier("Base", 10),
    ...rollModifiers(state, character, stat),
  ],
  stack,
  judge: ({ bonus, difficulty }, { total }) => degreeOf(total, bonus, difficulty),
};

export const outcomes: Outcomes = {
  planAttack: planSpecialStrike,
  harm(play, delivery, { amount, type, criticals }) {
    const damage = [{ ...NO_DICE, bonus: amount, type: termAmong(DAMAGE_TYPES, type) }];
    deal(play, { ...delivery, damage, increments: criticals });
  },
  restore: (play, { victim }) => restoreInjury(play, victim),
  halve,
  magicalHealing: "potion",
  prone: condition("prone"),
  stock: stockSpecials,
};
