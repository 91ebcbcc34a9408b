import { latticeMiddle } from "../grid/grid";
import { type Tiling, UNIT } from "../grid/tiling";
import type { Cell, Figure, Point, Space } from "../grid/types";
import { minus, times } from "../grid/vector";
import type { Board } from "./board";

/** Angles are given by their squared cosines, which keeps the sums whole. */
export const DEGREES_30 = 3 / 4;
export const DEGREES_45 = 1 / 2;

/** From the middle of one space to that of another. */
export function bearing(tiling: Tiling, from: Space, to: Space): Point {
  return inUnits(minus(latticeMiddle(tiling, to), latticeMiddle(tiling, from)));
}

/** Whether one direction is within an angle of another, edges included. */
export function isWithinAngle({ xWeight }: Tiling, a: Point, b: Point, squaredCosine: number): boolean {
  const dot = (u: Point, v: Point) => xWeight * u.x * v.x + u.y * v.y;
  return dot(a, b) > 0 && dot(a, b) ** 2 >= squaredCosine * dot(a, a) * dot(b, b);
}

/** Whether one direction is within an angle of straight back from another, edges included. */
export function isBackFrom(tiling: Tiling, a: Point, b: Point, squaredCosine: number): boolean {
  return isWithinAngle(tiling, a, times(b, -1), squaredCosine);
}

/** The direction of a step between cells. */
export const headingOf = (tiling: Tiling, step: Cell): Point =>
  inUnits(minus(tiling.centre(step), tiling.centre({ x: 0, y: 0 })));

export function isBehind({ terrain: { tiling } }: Board, attacker: Figure, target: Figure): boolean {
  return isBackFrom(tiling, bearing(tiling, target, attacker), headingOf(tiling, target.facing), DEGREES_45);
}

const inUnits = ({ x, y }: Point): Point => ({ x: x / UNIT, y: y / UNIT });
