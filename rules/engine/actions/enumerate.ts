import type { Dice } from "../play/dice";
import type { Answerer } from "../play/questions";

export interface Weighted<T> {
  value: T;
  chance: number;
}

const knownTotals = new Map<string, Weighted<number[]>[]>();

/** Each total that the dice can show, with one set of faces to stand for it. */
function totalsOf({ count, sides }: Dice): Weighted<number[]>[] {
  const key = `${count}d${sides}`;
  const known = knownTotals.get(key);
  if (known) return known;

  let chances = [1];
  for (let die = 0; die < count; die++) {
    const next = new Array<number>(chances.length + sides - 1).fill(0);
    for (const [pips, chance] of chances.entries()) {
      for (let face = 0; face < sides; face++) next[pips + face] = (next[pips + face] ?? 0) + chance / sides;
    }
    chances = next;
  }
  const facesWith = (extraPips: number) =>
    Array.from({ length: count }, (_, die) => 1 + Math.floor((extraPips + die) / count));
  const totals = chances.map((chance, extraPips) => ({ value: facesWith(extraPips), chance }));
  knownTotals.set(key, totals);
  return totals;
}

/** Walks every path through a procedure's branch points by running it again for each, like an odometer. */
class Walk {
  readonly #forks: { branches: Weighted<unknown>[]; taken: number }[] = [];
  #depth = 0;
  chance = 1;

  take<T>(branches: () => Weighted<T>[]): T {
    const fork = this.#forks[this.#depth] ?? { branches: branches(), taken: 0 };
    this.#forks[this.#depth++] = fork;
    // The same path so far always leads to the same fork, so its branches are of this type.
    const branch = fork.branches[fork.taken] as Weighted<T>;
    this.chance *= branch.chance;
    return branch.value;
  }

  /** Moves to the next path, if there is one. */
  advance(): boolean {
    this.#depth = 0;
    this.chance = 1;
    for (let fork = this.#forks.at(-1); fork; fork = this.#forks.at(-1)) {
      if (++fork.taken < fork.branches.length) return true;
      this.#forks.pop();
    }
    return false;
  }
}

function mergeEqual<T>(results: Weighted<T>[]): Weighted<T>[] {
  const merged = new Map<unknown, Weighted<T>>();
  for (const result of results) {
    const key = typeof result.value === "object" ? JSON.stringify(result.value) : result.value;
    const same = merged.get(key);
    if (same) same.chance += result.chance;
    else merged.set(key, result);
  }
  return [...merged.values()];
}

/** Every way that a procedure can turn out, over all its dice. The GM's choices take their likely answer. */
export function enumerate<T>(procedure: (answerer: Answerer) => T): Weighted<T>[] {
  let current = new Walk();

  function walkAll<R>(run: () => R): Weighted<R>[] {
    const outer = current;
    const walk = new Walk();
    current = walk;
    const results: Weighted<R>[] = [];
    do {
      const value = run();
      results.push({ value, chance: walk.chance });
    } while (walk.advance());
    current = outer;
    return results;
  }

  const answerer: Answerer = {
    roll: (question) => current.take(() => totalsOf(question)),
    choose: (question) => question.likely,
    merge: (step) => current.take(() => mergeEqual(walkAll(step))),
  };
  return walkAll(() => procedure(answerer));
}
