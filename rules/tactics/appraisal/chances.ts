import type { Game } from "../../engine/core/game";
import type { Degree } from "../../engine/core/improvising";
import type { Check } from "../../engine/core/modifiers";
import { sum } from "../../engine/dice/dice";
import { totalsOf } from "../../engine/dice/enumerate";

/** The chance of each degree, as the roller sees it, with `shift` added to the roll. Without a check it just works. */
export function degreesOf(game: Game, check: Check | undefined, shift = 0): Map<Degree, number> {
  if (!check) return new Map([[0, 1]]);
  const shifted = { ...check, bonus: check.bonus + shift };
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
