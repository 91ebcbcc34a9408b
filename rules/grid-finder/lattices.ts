// The lines of any grid fall into families of parallels. This finds the grids whose families the picture has.
import type { GridKind, Point } from "../geometry";
import { lowest, plus, times } from "../geometry/grid/vector";
import { bestComb, inverted, type Profile, periodsBetween, profileOf, roughScoreOf, scoreOf } from "./combs";
import type { GreyPicture } from "./grey-picture";
import { type Ridges, ridgesOf } from "./ridges";

/** The degrees at which each family is crossed. */
const FAMILY_ANGLES: Record<GridKind, number[]> = {
  square: [0, 90],
  "hex-pointy": [0, 60, 120],
  "hex-flat": [30, 90, 150],
};

export interface Family {
  ridges: Ridges;
  /** Of dark lines or of light ones, as `shade` says. */
  profile: Profile;
}

/** One way to read a picture: a kind of grid, drawn dark (1) or light (−1). */
export interface Reading {
  kind: GridKind;
  shade: 1 | -1;
  families: Family[];
}

export interface Lattice {
  reading: Reading;
  cell: number;
  /** A crossing or a hex's centre, from the picture's middle. */
  origin: Point;
  /** Of its weakest family, in standard deviations above chance. */
  score: number;
}

const FEWEST_CELLS = 3.5;
const PEAKS_TRIED = 5;
/** Periods this close, as a share, are one peak. */
const PEAK_WIDTH = 0.02;
const LEAST_SCORE = 4;

/** The sides of hexes line up at every half cell. */
export const linesPerCell = (kind: GridKind): number => (kind === "square" ? 1 : 2);

const lengthOf = ({ families }: Reading) => Math.max(...families.map(({ profile }) => profile.length));

/** Stops at a family that shows too little, which most do. */
function weakestScore({ families }: Reading, period: number): number {
  let weakest = Number.POSITIVE_INFINITY;
  for (const { profile } of families) {
    weakest = Math.min(weakest, roughScoreOf(profile, period));
    if (weakest < LEAST_SCORE) break;
  }
  return weakest;
}

function peaksOf(reading: Reading, shortest: number, longest: number): number[] {
  const scored = periodsBetween(shortest, longest, lengthOf(reading), 2)
    .map((period) => ({ period, score: weakestScore(reading, period) }))
    .filter(({ score }) => score >= LEAST_SCORE)
    .sort((a, b) => b.score - a.score);
  return distinct(scored.map(({ period }) => period)).slice(0, PEAKS_TRIED);
}

function distinct(periods: number[]): number[] {
  const kept: number[] = [];
  for (const period of periods) {
    if (kept.every((other) => Math.abs(period / other - 1) > PEAK_WIDTH)) kept.push(period);
  }
  return kept;
}

/** To a fraction of a pixel over the whole picture. */
function refined(reading: Reading, period: number): number {
  const length = lengthOf(reading);
  const near = periodsBetween(period * (1 - 3 / length), period * (1 + 3 / length), length, 0.25);
  const total = (each: number) =>
    reading.families.reduce((sum, { profile }) => sum + bestComb(profile, each, 0.25).score, 0);
  return lowest(near, (each) => -total(each)) ?? period;
}

/** Two families fix a crossing. On hexes that is a centre or a corner, and either neighbour may be the centre. */
function latticesAt(reading: Reading, period: number): Lattice[] {
  const { kind, families } = reading;
  const [first, second] = families.map(({ ridges, profile }) => ({
    ...ridges.normal,
    phase: bestComb(profile, period, 0.25).phase,
  }));
  if (!first || !second) return [];
  const skew = first.x * second.y - first.y * second.x;
  const crossing = {
    x: (first.phase * second.y - second.phase * first.y) / skew,
    y: (second.phase * first.x - first.phase * second.x) / skew,
  };
  const scores = families.map(({ ridges: { normal }, profile }) =>
    scoreOf(profile, period, crossing.x * normal.x + crossing.y * normal.y),
  );
  const step = times({ x: -first.y, y: first.x }, period / skew);
  return (kind === "square" ? [0] : [-1, 0, 1]).map((steps) => ({
    reading,
    cell: period * linesPerCell(kind),
    origin: plus(crossing, times(step, steps)),
    score: Math.min(...scores),
  }));
}

export interface Search {
  /** The least distance between lines. */
  shortest: number;
  /** The picture's shorter side. */
  side: number;
  /** Cell sizes to try whatever the picture suggests. */
  hints: number[];
}

export function latticesOf(reading: Reading, { shortest, side, hints }: Search): Lattice[] {
  const perCell = linesPerCell(reading.kind);
  const longest = side / FEWEST_CELLS / perCell;
  const peaks = peaksOf(reading, shortest, longest);
  return distinct([...peaks, ...hints.map((cell) => cell / perCell)])
    .filter((period) => period >= shortest && period <= longest)
    .flatMap((period) => latticesAt(reading, refined(reading, period)))
    .filter(({ score }) => score >= LEAST_SCORE);
}

export function readingsOf(picture: GreyPicture): Reading[] {
  const familyAt = new Map(
    [...new Set(Object.values(FAMILY_ANGLES).flat())].map((angle) => {
      const ridges = ridgesOf(picture, angle);
      return [angle, { ridges, profile: profileOf(ridges) }];
    }),
  );
  return (Object.keys(FAMILY_ANGLES) as GridKind[]).flatMap((kind): Reading[] => {
    const dark = FAMILY_ANGLES[kind].flatMap((angle) => familyAt.get(angle) ?? []);
    const light = dark.map(({ ridges, profile }) => ({ ridges, profile: inverted(profile) }));
    return [
      { kind, shade: 1, families: dark },
      { kind, shade: -1, families: light },
    ];
  });
}
