import { lazy } from "../../basics/lazy";
import type { State } from "../../engine/core/state";
import type { FightResult } from "../simulation/arena";
import { type Skills, STEADY } from "../simulation/turns";
import { type Forecast, forecastFrom } from "./figures";
import { arenaFor, type Batch, USUAL_SEED, usualFights } from "./forecast";
import type { WhatIf } from "./what-ifs";

/** Plays a batch somewhere else, such as on a worker thread. A series' batches all bring the same arena. */
export type Player = (batch: Batch) => Promise<FightResult[]>;

/** A forecast as far as it has got. */
export interface Progress {
  opening: State;
  forecast: Forecast;
  whatIfs: { whatIf: WhatIf; forecast?: Forecast }[];
  isFinished: boolean;
}

/** Few, so that the first figures come at once and a restart waits for little. */
const FIGHTS_IN_BATCH = 2;

/** Everything gets a rough figure before anything gets a fine one. */
const ROUGH_FIGHTS = [40, 200];

/** The fights of one version of the encounter. */
class Series {
  readonly arena = lazy(() => arenaFor(this.opening, this.skills));
  readonly #batches: FightResult[][] = [];
  #forecast?: Forecast;

  constructor(
    private readonly opening: State,
    private readonly skills: Skills,
  ) {}

  add(first: number, results: FightResult[]): void {
    this.#batches[first / FIGHTS_IN_BATCH] = results;
    this.#forecast = undefined;
  }

  /** Batches come back in any order and a fight is known by its place, so only those before the first gap count. */
  get forecast(): Forecast | undefined {
    const gap = this.#batches.findIndex((batch) => !batch);
    const unbroken = gap < 0 ? this.#batches : this.#batches.slice(0, gap);
    if (unbroken.length > 0) this.#forecast ??= forecastFrom(this.opening, unbroken.flat());
    return this.#forecast;
  }
}

function* tasksFor(series: Series[], from: number, until: number) {
  for (const each of series) {
    for (let first = from; first < until; first += FIGHTS_IN_BATCH) yield { series: each, first };
  }
}

interface Options {
  whatIfs?: WhatIf[];
  fights?: number;
  signal?: { aborted: boolean };
  /** Hears after every batch. The figures take a moment to work out, so they are read only when wanted. */
  onProgress?(read: () => Progress | undefined): void;
}

/** Plays an encounter and its what-ifs, all on the same seeds. Gives nothing if it is stopped. */
export async function runForecast(opening: State, players: readonly Player[], options: Options) {
  const { whatIfs = [], fights = usualFights(opening), signal, onProgress } = options;
  const main = new Series(opening, STEADY);
  const others = whatIfs.map((whatIf) => ({ whatIf, series: new Series(whatIf.opening, whatIf.skills) }));
  const all = [main, ...others.map(({ series }) => series)];
  const passes = [...ROUGH_FIGHTS.filter((count) => count < fights), fights];
  const tasks = passes.flatMap((until, pass) => [...tasksFor(all, passes[pass - 1] ?? 0, until)]);
  let unfinished = tasks.length;

  function read(): Progress | undefined {
    const { forecast } = main;
    const variants = others.map(({ whatIf, series }) => ({ whatIf, forecast: series.forecast }));
    return forecast && { opening, forecast, whatIfs: variants, isFinished: unfinished === 0 };
  }

  async function keepBusy(play: Player): Promise<void> {
    for (let task = tasks.shift(); task && !signal?.aborted; task = tasks.shift()) {
      const { series, first } = task;
      series.add(
        first,
        await play({ arena: series.arena(), seed: USUAL_SEED, first, count: FIGHTS_IN_BATCH }),
      );
      unfinished -= 1;
      if (!signal?.aborted) onProgress?.(read);
    }
  }
  await Promise.all(players.map(keepBusy));
  return signal?.aborted ? undefined : read();
}
