import type { Game } from "../../engine/core/game";
import type { Check, Degree } from "../../engine/core/modifiers";
import { extraDiceOf } from "../../engine/core/modifiers";
import { meanOfFormula } from "../../engine/dice/amount";
import { sum } from "../../engine/dice/dice";
import { totalsOf } from "../../engine/dice/enumerate";

/** The chance of each degree, as the roller sees it, with `shift` added to the roll. Without a check it just works. */
export function degreesOf(game: Game, check: Check | undefined, shift = 0): Map<Degree, number> {
  if (!check) return new Map([[0, 1]]);
  const added = meanOfFormula({ terms: extraDiceOf(check).map(({ term }) => term), bonus: shift });
  const shifted = { ...check, bonus: check.bonus + Math.round(added) };
  const chances = new Map<Degree, number>();
  for (const { value, chance } of totalsOf(check.dice)) {
    const degree = game.checks.judge(shifted, value);
    chances.set(degree, (chances.get(degree) ?? 0) + chance);
  }
  return chances;
}

export function chanceOfSuccess(game: Game, check: Check | undefined): number {
  return sum([...degreesOf(game, check)].map(([degree, chance]) => (degree >= 0 ? chance : 0)));
}
