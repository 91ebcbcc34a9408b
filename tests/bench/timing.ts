/** One measured figure, with whatever helps to read it. */
export interface Reading {
  value: number;
  detail: string;
}

export function timeOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The least sample that so great a share of them does not exceed. */
function percentile(samples: number[], share: number): number {
  const found = samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1];
  if (found === undefined) throw new Error("Nothing was measured.");
  return found;
}

export const median = (samples: number[]): number => percentile(samples, 0.5);

export const p95 = (samples: number[]): number => percentile(samples, 0.95);

export const figure = (value: number): number => Number(value.toPrecision(3));

export const ms = (value: number): string => `${figure(value)} ms`;

export function readingOf(samples: number[], what: string): Reading {
  return { value: p95(samples), detail: `median ${ms(median(samples))} over ${samples.length} ${what}` };
}

/** Prepares one run, untimed, and gives the work that is timed. */
type Contender<Case> = (each: Case) => () => unknown;

const ROUNDS = 15;

/** How many times faster ours is over all the cases. The two take turns, and the median round counts. */
export function speedup<Case>(cases: Case[], ours: Contender<Case>, peer: Contender<Case>): Reading {
  const meanOf = (contender: Contender<Case>) =>
    cases.reduce((total, each) => total + timeOf(contender(each)), 0) / cases.length;
  const rounds = Array.from({ length: ROUNDS }, () => ({ peer: meanOf(peer), ours: meanOf(ours) }));
  const typical = (who: "ours" | "peer") => ms(median(rounds.map((round) => round[who])));
  return {
    value: median(rounds.map((round) => round.peer / round.ours)),
    detail: `${typical("ours")} against ${typical("peer")}`,
  };
}

/** The largest of some readings, with the detail of all. */
export function worstOf(readings: Reading[]): Reading {
  return {
    value: Math.max(...readings.map(({ value }) => value)),
    detail: readings.map(({ detail }) => detail).join("; "),
  };
}
