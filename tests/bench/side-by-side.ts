/** Prepares one run, untimed, and gives the work that is timed. */
type Contender<Case> = (each: Case) => () => unknown;

const ROUNDS = 9;

/** How many times faster ours is over all the cases. The two take turns, and the median round counts. */
export function speedup<Case>(cases: Case[], ours: Contender<Case>, peer: Contender<Case>): number {
  const ratios = Array.from({ length: ROUNDS }, () => timeOf(cases, peer) / timeOf(cases, ours));
  return ratios.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)] ?? Number.NaN;
}

function timeOf<Case>(cases: Case[], contender: Contender<Case>): number {
  let total = 0;
  for (const each of cases) {
    const work = contender(each);
    const start = performance.now();
    work();
    total += performance.now() - start;
  }
  return total;
}
