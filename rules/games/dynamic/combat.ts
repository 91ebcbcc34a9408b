import type { Checks, Combat } from "../../engine/core/combat";
import { D20 } from "../../engine/dice/dice";
import { optionsFrom } from "../../engine/dice/questions";
import { withCritical } from "./core/blow";
import { degreeOf } from "./core/checks";
import { condition } from "./core/condition-list";
import { defend, suffer } from "./core/damage";
import { kill } from "./core/dying";
import { rollModifiers, statDc, tagsOfStat } from "./core/numbers";
import { inflictPersistent } from "./core/persistent-damage";
import { stack } from "./core/stacking";
import { weaponsOf } from "./core/weapons";
import { restoreInjury } from "./injury/recovery";
import { sameName } from "./sheet/shapes";
import { sheetOf } from "./sheet/sheet";
import { stockFeatures } from "./stock";
import { planFeatureStrike, planStrike } from "./strike/plan";
import { ABILITIES, labelOf, SAVES } from "./terms";

export const checksInPlay: Checks = {
  dice: D20,
  stats: optionsFrom(["athletics", "perception", "medicine", ...ABILITIES]),
  saves: optionsFrom(["reflex", ...SAVES.filter((save) => save !== "reflex")]),
  usualStat: "wisdom",
  usualDifficulty: 15,
  against: "DC",
  labelOf: (stat, kind) => (kind === "save" ? `${labelOf(stat)} save` : labelOf(stat)),
  tagsOf: tagsOfStat,
  modifiers: (state, { character }, stat) => rollModifiers(state, character, stat),
  opposition: (state, { character }, stat) => statDc(state, character, stat),
  stack,
  judge: ({ bonus, difficulty }, { total }) => degreeOf(total, bonus, difficulty),
};

export const combat: Combat = {
  planFeatureAttack: planFeatureStrike,
  planWeaponAttack(situation, name) {
    const { intent, actor } = situation;
    const index = weaponsOf(actor.character).findIndex((weapon) => name && sameName(weapon.name, name));
    const choices = index < 0 ? intent.choices : { ...intent.choices, weapon: String(index) };
    return planStrike({ ...situation, intent: { ...intent, choices } }, "activity");
  },
  critical: withCritical,
  leastHalved: 1,
  defend: (_, victim, harm, portion) => ({ ...defend(victim, harm, portion), effects: [] }),
  isHealedBy: ({ character }, type) => sheetOf(character).healedBy === type,
  suffer,
  kill,
  inflictPersistent,
  restore: (play, _, patient) => restoreInjury(play, patient),
  spellHealing: "potion",
  prone: condition("prone"),
  stock: stockFeatures,
};
