import type { Modifier } from "../../engine/core/modifiers";
import { toggleSetting } from "../../engine/core/settings";
import type { State } from "../../engine/core/state";

/** A game whose dice make +1 worth little lists this among its settings. In any other it stays off. */
export const doubledBonuses = toggleSetting({
  id: "martial-realism.doubled",
  label: "Double Martial Realism’s bonuses and penalties to rolls",
  standard: false,
  ours: true,
});

/** What a bonus or penalty to a roll, as Martial Realism writes it, is worth in this campaign. */
export function scaled(state: State, written: number): number {
  return doubledBonuses.in(state) ? 2 * written : written;
}

/** A rule's modifier that applies, under the rule's own id. */
export function modifierFrom(rule: string, label: string, value: number): Modifier {
  return { id: rule, source: rule, label, value, applies: true };
}

export function bonusFrom(state: State, rule: string, label: string, written: number): Modifier {
  return modifierFrom(rule, label, scaled(state, written));
}
