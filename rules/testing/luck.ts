import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Seeded picks for tests. */
export class Luck {
  readonly #generator: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: number) {
    this.#generator = xoroshiro128plus(seed);
    this.#generator.jump();
  }

  between(least: number, most: number): number {
    return uniformInt(this.#generator, least, most);
  }

  oneIn(times: number): boolean {
    return this.between(1, times) === 1;
  }

  pick<T>(items: readonly T[]): T {
    const item = items[this.between(0, Math.max(0, items.length - 1))];
    if (item === undefined) throw new Error("There is nothing to pick from");
    return item;
  }
}
