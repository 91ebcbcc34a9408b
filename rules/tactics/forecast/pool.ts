import type { FightResult } from "../simulation/arena";
import type { Batch, Player, Setup } from "./batches";

/** Whoever wants fights may stop wanting them. */
export interface Signal {
  aborted: boolean;
}

interface Job {
  batch: Batch;
  rank: number;
  signal?: Signal;
  resolve(results: FightResult[] | undefined): void;
  reject(error: unknown): void;
}

/** Shares batches out among threads, for the window and the command line alike. */
export class Pool {
  readonly #idle: Player[];
  #waiting: Job[] = [];

  constructor(players: readonly Player[]) {
    this.#idle = [...players];
  }

  /** The lowest rank is played first. Gives nothing if it is stopped before it is begun. */
  play(batch: Batch, rank: number, signal?: Signal): Promise<FightResult[] | undefined> {
    return new Promise((resolve, reject) => {
      const place = this.#waiting.findLastIndex((job) => job.rank <= rank) + 1;
      this.#waiting.splice(place, 0, { batch, rank, signal, resolve, reject });
      const player = this.#idle.pop();
      if (player) void this.#keepBusy(player);
    });
  }

  async #keepBusy(player: Player): Promise<void> {
    for (let job = this.#waiting.shift(); job; job = this.#waiting.shift()) {
      if (job.signal?.aborted) job.resolve(undefined);
      else await player(job.batch).then(job.resolve, job.reject);
    }
    this.#idle.push(player);
  }
}

/** Few, so that a restart waits for little. */
const FIGHTS_IN_BATCH = 4;

interface SeriesOptions {
  seed: number;
  signal?: Signal;
  /** The rank of the batch that starts with this fight. */
  rankOf?(first: number): number;
  onBatch?(): void;
}

/** The fights of one setup. Each has dice of its own, so they come out the same on any number of threads. */
export class Series {
  /** In the order of their numbers. Batches come back in any order, so only those before the first gap are here. */
  readonly results: FightResult[] = [];
  readonly #early = new Map<number, FightResult[]>();
  readonly #batches: Promise<void>[] = [];
  #asked = 0;

  constructor(
    private readonly pool: Pool,
    readonly setup: Setup,
    private readonly options: SeriesOptions,
  ) {}

  /** False if it is stopped first. */
  async playUpTo(fights: number): Promise<boolean> {
    while (this.#asked < fights) {
      const count = Math.min(FIGHTS_IN_BATCH, fights - this.#asked);
      this.#batches.push(this.#play(this.#asked, count));
      this.#asked += count;
    }
    await Promise.all(this.#batches);
    return !this.options.signal?.aborted;
  }

  async #play(first: number, count: number): Promise<void> {
    const { seed, signal, rankOf, onBatch } = this.options;
    const results = await this.pool.play(
      { setup: this.setup, seed, first, count },
      rankOf?.(first) ?? first,
      signal,
    );
    if (!results || signal?.aborted) return;
    this.#early.set(first, results);
    for (let next = this.#early.get(this.results.length); next; next = this.#early.get(this.results.length)) {
      this.#early.delete(this.results.length);
      this.results.push(...next);
    }
    onBatch?.();
  }
}
