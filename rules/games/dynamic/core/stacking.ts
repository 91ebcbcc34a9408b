import { type Modifier, totalOf } from "../../../engine/core/modifiers";
import type { DynamicRule } from "./rule";

/** Of each type the best bonus and the worst penalty count. The others stay in the list, switched off. */
export function stack(modifiers: Modifier[]): Modifier[] {
  return modifiers.map((modifier) => {
    if (!modifier.applies || !modifier.type) return modifier;
    const strongest = modifiers
      .filter(
        ({ applies, type, value }) => applies && type === modifier.type && value > 0 === modifier.value > 0,
      )
      .reduce((best, each) => (Math.abs(each.value) > Math.abs(best.value) ? each : best));
    if (strongest === modifier) return modifier;
    return { ...modifier, applies: false, reason: `does not stack with ${strongest.label}` };
  });
}

export function stackedTotal(modifiers: Modifier[]): number {
  return totalOf(stack(modifiers));
}

export const stacking: DynamicRule = {
  id: "stacking",
  title: "Stacking",
  group: "Checks",
  core: true,
  explanation: "Of each type of modifier, only the best bonus and the worst penalty count.",
  rulings: [
    "The types are circumstance, item and status. A foe who is both flanked and prone loses 2 AC, not 4.",
    "Modifiers without a type, such as those for range and for multiple attacks, all add up.",
  ],
};
