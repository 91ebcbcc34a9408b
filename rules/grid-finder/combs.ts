// A comb is a row of evenly spaced lines. Here combs are tried against a picture's lines, summed along their length.
import { presenceOf, type Ridges } from "./ridges";

/** For each column of some ridges, how unusually much of it is line, in standard deviations. */
export type Profile = Float32Array;

export interface Comb {
  period: number;
  /** Where one of its teeth is, from the picture's middle. */
  phase: number;
  /** Standard deviations above chance. */
  score: number;
}

/** A column counts for at most about this, so that a few long walls make no comb. */
const STRONGEST = 4;

export function profileOf({ columns, bands, depths }: Ridges, firstBand = 0, lastBand = bands): Profile {
  const sums = new Float32Array(columns);
  const squares = new Float32Array(columns);
  for (let band = firstBand; band < lastBand; band++) {
    for (let column = 0; column < columns; column++) {
      const presence = presenceOf(depths[band * columns + column] || 0);
      sums[column] = (sums[column] ?? 0) + presence;
      squares[column] = (squares[column] ?? 0) + presence * presence;
    }
  }
  const raw = sums.map(
    (sum, column) => STRONGEST * Math.asinh(sum / Math.sqrt((squares[column] ?? 0) + 1) / STRONGEST),
  );
  const mean = raw.reduce((sum, value) => sum + value, 0) / columns;
  const spread = Math.sqrt(raw.reduce((sum, value) => sum + (value - mean) ** 2, 0) / columns);
  return raw.map((value) => (value - mean) / (spread || 1));
}

export const inverted = (profile: Profile): Profile => profile.map((value) => -value);

export function scoreOf(profile: Profile, period: number, phase: number): number {
  const middle = profile.length / 2 - 0.5;
  let sum = 0;
  for (let at = (((middle + phase) % period) + period) % period; at < profile.length - 1; at += period) {
    const column = at | 0;
    const share = at - column;
    sum += (1 - share) * (profile[column] ?? 0) + share * (profile[column + 1] ?? 0);
  }
  return sum / Math.sqrt(profile.length / period);
}

/** About the best comb's score, with its teeth on whole pixels. Quick enough to try every period. */
export function roughScoreOf(profile: Profile, period: number): number {
  const sums = new Float32Array(Math.ceil(period));
  for (let start = 0.5; start < profile.length; start += period) {
    const first = start | 0;
    const count = Math.min(sums.length, profile.length - first);
    for (let phase = 0; phase < count; phase++)
      sums[phase] = (sums[phase] ?? 0) + (profile[first + phase] ?? 0);
  }
  let best = 0;
  for (const sum of sums) best = Math.max(best, sum);
  return best / Math.sqrt(profile.length / period);
}

export function bestComb(profile: Profile, period: number, step = 1): Comb {
  const best = { period, phase: 0, score: Number.NEGATIVE_INFINITY };
  for (let phase = -period / 2; phase < period / 2; phase += step) {
    const score = scoreOf(profile, period, phase);
    if (score <= best.score) continue;
    best.phase = phase;
    best.score = score;
  }
  return best;
}

/** Periods so close together that from one to the next a comb's ends part by `drift` pixels. */
export function periodsBetween(shortest: number, longest: number, length: number, drift: number): number[] {
  const periods = [];
  for (let period = shortest; period <= longest; period *= 1 + drift / length) periods.push(period);
  return periods;
}
