import type { Point } from "../geometry";
import type { GreyPicture } from "./grey-picture";

/** The picture is averaged over this many pixels along a line, which brings faint and dotted ones out. */
export const BAND = 6;
/** A line is compared with what lies this many pixels to each side of it. */
const FLANK = 2;
/** In grey levels. A line much stronger than this counts for no more, so that walls do not drown a faint grid. */
const FAINT = 1.5;

/**
 * Where a picture has thin lines that run one way. Places are measured from the picture's middle:
 * `across` the lines, in the direction of `normal`, and `along` them.
 */
export interface Ridges {
  normal: Point;
  /** Pixels across, and bands along. */
  columns: number;
  bands: number;
  /** Grey levels by which each place is darker than both its sides or, if negative, lighter. NaN outside the picture. */
  depths: Float32Array;
}

export const acrossOf = ({ normal }: Ridges, { x, y }: Point): number => x * normal.x + y * normal.y;
export const alongOf = ({ normal }: Ridges, { x, y }: Point): number => y * normal.x - x * normal.y;

/** From −1 for a light line to 1 for a dark one. */
export const presenceOf = (depth: number): number => depth / (Math.abs(depth) + FAINT);

export function ridgesOf({ width, height, levels }: GreyPicture, degrees: number): Ridges {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const columns = Math.round(width * Math.abs(cos) + height * Math.abs(sin)) + 2;
  const bands = Math.ceil((width * Math.abs(sin) + height * Math.abs(cos)) / BAND) + 2;
  const sums = new Float32Array(columns * bands);
  const counts = new Uint8Array(columns * bands);
  const left = 0.5 - width / 2;
  for (let row = 0; row < height; row++) {
    const y = row + 0.5 - height / 2;
    let column = left * cos + y * sin + columns / 2;
    let band = (y * cos - left * sin) / BAND + bands / 2;
    for (let at = row * width, end = at + width; at < end; at++) {
      const place = (band | 0) * columns + (column | 0);
      sums[place] = (sums[place] ?? 0) + (levels[at] ?? 0);
      counts[place] = (counts[place] ?? 0) + 1;
      column += cos;
      band -= sin / BAND;
    }
  }
  for (let place = 0; place < sums.length; place++) sums[place] = (sums[place] ?? 0) / (counts[place] ?? 0);
  return { normal: { x: cos, y: sin }, columns, bands, depths: depthsOf(sums) };
}

/** The lesser of the two sides counts, so the mere edge of a dark area is no line. */
function depthsOf(means: Float32Array): Float32Array {
  const depths = new Float32Array(means.length).fill(Number.NaN);
  for (let place = FLANK; place < means.length - FLANK; place++) {
    const here = means[place] ?? 0;
    const before = (means[place - FLANK] ?? 0) - here;
    const after = (means[place + FLANK] ?? 0) - here;
    depths[place] = Math.max(0, Math.min(before, after)) + Math.min(0, Math.max(before, after));
  }
  return depths;
}
