import { getOrCreate } from "../../basics/get-or-create";
import { type Dice, evenFaces, type Roll, rollOfFaces } from "./dice";
import type { Answerer } from "./questions";

export interface Weighted<T> {
  value: T;
  chance: number;
}

const knownTotals = new Map<string, Weighted<Roll>[]>();

function totalsOfAll(rolled: Dice): Weighted<Roll>[] {
  const { count, sides } = rolled;
  let chances = [1];
  for (let die = 0; die < count; die++) {
    const next = new Array<number>(chances.length + sides - 1).fill(0);
    for (const [pips, chance] of chances.entries()) {
      for (let face = 0; face < sides; face++) next[pips + face] = (next[pips + face] ?? 0) + chance / sides;
    }
    chances = next;
  }
  return chances.map((chance, pips) => ({
    value: rollOfFaces(rolled, evenFaces(rolled, count + pips)),
    chance,
  }));
}

/** Tries every fall of the dice, which is quick for the two or three of a check. */
function totalsOfKept(rolled: Dice): Weighted<Roll>[] {
  const { count, sides } = rolled;
  const falls = sides ** count;
  const byTotal = new Map<number, Weighted<Roll>>();
  for (let fall = 0; fall < falls; fall++) {
    const faces = Array.from({ length: count }, (_, die) => 1 + (Math.floor(fall / sides ** die) % sides));
    const roll = rollOfFaces(rolled, faces);
    byTotal.set(roll.total, { value: roll, chance: (byTotal.get(roll.total)?.chance ?? 0) + 1 / falls });
  }
  return [...byTotal.values()];
}

/** Each total that the dice can show, with one set of faces to stand for it. */
export function totalsOf(rolled: Dice): Weighted<Roll>[] {
  const key = `${rolled.count}d${rolled.sides}${rolled.keep ?? ""}`;
  return getOrCreate(knownTotals, key, () => (rolled.keep ? totalsOfKept(rolled) : totalsOfAll(rolled)));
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

  /** How many paths there would be if all forked as often as this one. */
  get breadth(): number {
    return this.#forks.reduce((paths, { branches }) => paths * branches.length, 1);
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

const plainKey = (value: unknown) => (typeof value === "object" ? JSON.stringify(value) : value);

/** The likeliest comes first. */
function mergeEqual<T>(results: Weighted<T>[], keyOf: (value: T) => unknown = plainKey): Weighted<T>[] {
  const merged = new Map<unknown, Weighted<T>>();
  for (const result of results) {
    const key = keyOf(result.value);
    const same = merged.get(key);
    if (same) same.chance += result.chance;
    else merged.set(key, result);
  }
  return [...merged.values()].sort((a, b) => b.chance - a.chance);
}

/**
 * If the forks of one path already suggest this many times the ways allowed, the search gives up at once. The first
 * path is the likeliest, and says more of the rest than one such as a reroll's does.
 */
const HOPELESS = { first: 3, later: 15 };

/** Thrown by `enumerate` when there are more ways than it may try. */
export class TooManyWays extends Error {}

/** Every way that a procedure can turn out, over all its dice. The GM's choices take their likely answer. */
export function enumerate<T>(procedure: (answerer: Answerer) => T, mostWays = Infinity): Weighted<T>[] {
  const root = new Walk();
  let current = root;

  function walkAll<R>(run: () => R): Weighted<R>[] {
    const outer = current;
    const walk = new Walk();
    current = walk;
    const results: Weighted<R>[] = [];
    do {
      const value = run();
      results.push({ value, chance: walk.chance });
      const hopeless = results.length === 1 ? HOPELESS.first : HOPELESS.later;
      const isTooMany = results.length > mostWays || walk.breadth > hopeless * mostWays;
      if (outer === root && isTooMany) throw new TooManyWays();
    } while (walk.advance());
    current = outer;
    return results;
  }

  const answerer: Answerer = {
    roll: (question) => current.take(() => totalsOf(question)),
    choose: (question) => question.likely,
    merge: (step, keyOf) => current.take(() => mergeEqual(walkAll(step), keyOf)),
  };
  return walkAll(() => procedure(answerer));
}
