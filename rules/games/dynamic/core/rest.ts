import type { Play } from "../../../engine/core/play";
import { removeCondition } from "../../../engine/fight/conditions";
import type { Character } from "../../../records/character";
import { current, type DynamicSheet, hpOf, sheetOf } from "../sheet/sheet";
import { restoreHp } from "./healing";
import { type DynamicRule, dynamicRules } from "./rule";

export function nightsHealing({ abilities, level }: DynamicSheet): number {
  return Math.max(1, abilities.endurance) * Math.max(1, level);
}

export function restOneNight(play: Play, character: Character): void {
  const allowance = nightsHealing(sheetOf(character));
  restoreHp(play, character, allowance);
  if (hpOf(current(play, character)) === sheetOf(character).maxHp)
    removeCondition(play, { character }, "wounded");
  for (const rule of dynamicRules(play.state, "afterRest"))
    rule.afterRest(play, current(play, character), allowance);
}

export const rest: DynamicRule = {
  id: "rest",
  title: "Rest",
  group: "Recovery",
  core: true,
  explanation: "A night’s rest restores HP equal to Endurance times level, each counting as at least 1.",
  rulings: ["Waking at full HP clears wounded."],
};
