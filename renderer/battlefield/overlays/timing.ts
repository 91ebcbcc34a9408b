import { lengthBetween, type Point } from "../../../rules/geometry";

export const STRIKE_MS = 380;

/** Slow enough to follow from a sofa, and quick enough not to hold up the table. */
export function flightMs(from: Point, to: Point): number {
  return Math.min(320 + 32 * lengthBetween(from, to), 850);
}
