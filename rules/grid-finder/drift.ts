import { lowest } from "../geometry/grid/vector";
import { bestComb, inverted, periodsBetween, profileOf, roughScoreOf, scoreOf } from "./combs";
import { type Lattice, linesPerCell } from "./lattices";
import { acrossOf } from "./ridges";

/** How far a stretched picture's period may be from the lattice's, as a share. */
const STRETCH = 0.06;
/** A comb this many times better than the lattice's shows where the lines really are. */
const BETTER = 1.15;
const CLEAR = 4;
/** In cells, at the picture's edge. */
const MOST_DRIFT = 0.07;

/** False if half of the picture has its lines elsewhere, as in a stretched picture or a crooked scan. */
export function holdsThroughout({ reading: { kind, shade, families }, cell, origin }: Lattice): boolean {
  const period = cell / linesPerCell(kind);
  return families.every(({ ridges }) => {
    const phase = acrossOf(ridges, origin);
    const periods = periodsBetween(period * (1 - STRETCH), period * (1 + STRETCH), ridges.columns, 1);
    const middle = ridges.bands >> 1;
    return [profileOf(ridges, 0, middle), profileOf(ridges, middle)].every((dark) => {
      const profile = shade === 1 ? dark : inverted(dark);
      const best = bestComb(profile, lowest(periods, (each) => -roughScoreOf(profile, each)) ?? period);
      if (best.score < Math.max(CLEAR, BETTER * scoreOf(profile, period, phase))) return true;
      const apart = (best.phase - phase) / period;
      const drift =
        Math.abs(apart - Math.round(apart)) * period +
        (Math.abs(best.period / period - 1) * ridges.columns) / 2;
      return drift <= MOST_DRIFT * cell;
    });
  });
}
