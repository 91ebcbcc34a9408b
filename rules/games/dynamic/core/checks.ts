import { type Check, type Degree, sheetBonusOf } from "../../../engine/core/modifiers";
import type { Play } from "../../../engine/core/play";
import { D20 } from "../../../engine/dice/dice";
import type { Side } from "../../../geometry";
import type { DynamicRule } from "./rule";

const INCREMENT = 10;

export interface CheckResult {
  degree: Degree;
  total: number;
}

export function degreeOf(die: number, bonus: number, difficulty: number): Degree {
  const margin = die + bonus - difficulty;
  const increments = Math.floor(Math.abs(margin) / INCREMENT);
  const rung = margin >= 0 ? increments : -1 - increments;
  return rung + Number(die === 20) - Number(die === 1);
}

/** The one of four values that a degree earns. */
export function byDegree<T>(degree: Degree, values: { critical: T; success: T; failure: T; fumble: T }): T {
  if (degree >= 0) return degree > 0 ? values.critical : values.success;
  return degree < -1 ? values.fumble : values.failure;
}

/** A flat check, or one that is made away from the map. The engine rolls all others. */
export function rollCheck(
  play: Play,
  roller: { name: string; side: Side; id?: string },
  what: string,
  { modifiers, bonus, difficulty }: Pick<Check, "bonus" | "difficulty"> & Partial<Check>,
): CheckResult {
  const { name, side, id } = roller;
  const sheetBonus = modifiers && sheetBonusOf(modifiers);
  return play.decide(() => {
    const die = play.roll(D20, `${name}: ${what}`, id ? { id, side } : side, sheetBonus).total;
    const degree = degreeOf(die, bonus, difficulty);
    // Odds depend on the degree alone, and play on once for each.
    return { degree, total: play.hypothetical ? 0 : die + bonus };
  });
}

/** "17 against DC 15, a success". */
export function describeOutcome({ degree, total }: CheckResult, difficulty: number): string {
  const verdict = byDegree(degree, {
    critical: "a critical success",
    success: "a success",
    failure: "a failure",
    fumble: "a critical failure",
  });
  return `${total} against DC ${difficulty}, ${verdict}`;
}

export const checks: DynamicRule = {
  id: "checks",
  title: "Checks and criticals",
  group: "Checks",
  core: true,
  explanation: "Roll a d20 and meet the DC; every full 10 above or below it is a critical increment.",
  rulings: [
    "A natural 20 makes the result one step better, and a natural 1 one step worse.",
    "A critical hit adds 10 damage for each increment, and nothing is doubled. A deadly weapon adds its deadly dice once.",
    "A flat check is a d20 with no modifiers.",
  ],
};
