import type { Combatant } from "../core/combatant";
import type { DamagePart } from "../core/events";
import type { Play } from "../core/play";
import { type Dice, dice, sum } from "../dice/dice";

/**
 * Damage dice whose low faces are rolled again, or count as more. A total that the table calls out without its
 * faces is taken as final.
 */
export function rollWithLowDice(
  play: Play,
  { count, sides }: Dice,
  { low: { rerollUpTo = 0, leastFace = 1 } = {}, bonus }: DamagePart,
  prompt: string,
  roller: Combatant,
): number {
  function roll(some: number): number {
    const { faces, total } = play.roll(dice(some, sides), prompt, roller, bonus);
    if (faces.length === 0) return total;
    const kept = faces.filter((face) => face > rerollUpTo).map((face) => Math.max(leastFace, face));
    if (kept.length === some) return sum(kept);
    return (
      sum(kept) + play.roll(dice(some - kept.length, sides), `${prompt}, the low dice again`, roller).total
    );
  }
  // Odds know only totals, so they take the dice one at a time.
  const oneByOne = (some: number): number =>
    some === 0 ? 0 : play.decide(() => oneByOne(some - 1) + roll(1));
  return play.hypothetical ? oneByOne(count) : roll(count);
}
