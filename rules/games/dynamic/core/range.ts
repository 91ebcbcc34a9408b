import type { Missile } from "../../../engine/core/attack";
import type { DynamicRule } from "./rule";
import { strikeFigure } from "./strike";

export const MOST_INCREMENTS = 6;

/** How many increments past the first the target counts as. */
export function incrementsPast(increment: number, feet: number): number {
  return Math.max(0, Math.ceil(feet / increment) - 1);
}

export function missileOf(increment: number, feet: number): Missile {
  const bands = Array.from({ length: MOST_INCREMENTS }, (_, band) => increment * (band + 1));
  return { bands, band: Math.min(incrementsPast(increment, feet), MOST_INCREMENTS - 1), arc: false };
}

export const range: DynamicRule = {
  id: "range",
  title: "Range",
  group: "Position",
  core: true,
  explanation: "A ranged attack has −2 for each range increment after the first.",
  rulings: ["A weapon carries six increments at most."],
  attackModifiers(strike) {
    const { missile, weapon, feet } = strike;
    const past = missile ? strikeFigure(strike, "increments", incrementsPast(weapon.range, feet)) : 0;
    if (past === 0) return [];
    const reason = `${feet} ft, increment ${past + 1}`;
    return [{ id: "range", source: "range", label: "Range", value: -2 * past, applies: true, reason }];
  },
};
