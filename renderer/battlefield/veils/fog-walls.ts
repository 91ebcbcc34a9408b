import { along, lengthBetween, type Point, type Rect, type Segment } from "../../../rules/geometry";
import { minus, plus, times } from "../../../rules/geometry/grid/vector";
import { polygon } from "../canvas";
import { contains } from "../view";

/** Map units. A wall is judged in steps this long, by the ground this far off it, but never this near an end. */
const STEP = 0.125;
const PROBE = 0.19;
const END = 0.3;

/** As far as the soft edge of the fog is wide. */
const DEPTH = 0.5;

export interface WallStrips {
  /** The walls that bound known ground, up to `spill` past their middles. */
  faces: Path2D;
  /** The unknown ground just behind them. */
  behind: Path2D;
}

/** The stretches of a wall, as shares of its length, for whose every step a test holds. */
function stretchesWhere(steps: number, holds: (step: number) => boolean): [number, number][] {
  const stretches: [number, number][] = [];
  let start: number | undefined;
  for (let step = 0; step <= steps; step++) {
    const isIn = step < steps && holds(step);
    if (isIn) start ??= step;
    else if (start !== undefined) stretches.push([start / steps, step / steps]);
    if (!isIn) start = undefined;
  }
  return stretches;
}

/** Known ground is kept in coarse dots. These strips make its edge exact wherever that is a wall. */
export function stripsAlong(
  walls: readonly Segment[],
  ground: Rect,
  isKnown: (point: Point) => boolean,
  spill: number,
): WallStrips {
  const strips = { faces: new Path2D(), behind: new Path2D() };
  const sides = walls.flatMap(({ from, to }) => [
    { from, to },
    { from: to, to: from },
  ]);
  for (const { from, to } of sides) {
    const length = lengthBetween(from, to);
    if (length === 0) continue;
    const heading = times(minus(to, from), 1 / length);
    const beside = (share: number, off: number) =>
      plus(along(from, to, share), { x: -heading.y * off, y: heading.x * off });
    const steps = Math.ceil(length / STEP);
    const end = Math.min(END / length, 0.5);
    const knows = (step: number, off: number) => {
      const probe = beside(Math.min(Math.max((step + 0.5) / steps, end), 1 - end), off);
      return contains(ground, probe) && isKnown(probe);
    };
    const add = (path: Path2D, stretches: [number, number][], near: number, far: number) => {
      for (const [start, stop] of stretches)
        polygon([beside(start, near), beside(stop, near), beside(stop, far), beside(start, far)], path);
    };
    const known = stretchesWhere(steps, (step) => knows(step, PROBE));
    const lastKnown = stretchesWhere(steps, (step) => knows(step, PROBE) && !knows(step, -PROBE));
    // Faces overlap by their own thickness, to close a corner.
    const overlap = Math.max(spill, 0) / length;
    add(
      strips.faces,
      known.map(([start, stop]) => [start - overlap, stop + overlap]),
      PROBE,
      -spill,
    );
    add(strips.behind, lastKnown, 0, -DEPTH);
  }
  return strips;
}
