import type { Check, Degree } from "../../engine/core/modifiers";
import { extraDiceOf, isDoomed } from "../../engine/core/modifiers";
import { meanOfFormula } from "../../engine/dice/amount";
import type { Roll } from "../../engine/dice/dice";
import { totalsOf } from "../../engine/dice/enumerate";

const meanOfExtraDice = (check: Check) =>
  meanOfFormula({ terms: extraDiceOf(check).map(({ term }) => term), bonus: 0 });

/** The chance of each degree, as the roller sees it, with `shift` added to the roll. Without a check it just works. */
export function degreesOf(
  check: Check | undefined,
  judge: (check: Check, roll: Roll) => Degree,
  shift = 0,
): Map<Degree, number> {
  if (!check) return new Map([[0, 1]]);
  if (isDoomed(check.modifiers)) return new Map([[-1, 1]]);
  const shifted = { ...check, bonus: check.bonus + Math.round(shift + meanOfExtraDice(check)) };
  const chances = new Map<Degree, number>();
  for (const { value, chance } of totalsOf(check.dice)) {
    const degree = judge(shifted, value);
    chances.set(degree, (chances.get(degree) ?? 0) + chance);
  }
  return chances;
}

/** How far a check is in the roller's favour. A spare die counts as a fifth of its sides. */
export function marginOf(check: Check | undefined): number {
  if (!check) return 0;
  const { dice, bonus, difficulty } = check;
  const edge = dice.keep ? ((dice.keep === "highest" ? 1 : -1) * dice.sides) / 5 : 0;
  return Math.round(bonus - difficulty + edge + meanOfExtraDice(check));
}
