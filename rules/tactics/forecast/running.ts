import type { State } from "../../engine/core/state";
import { STEADY } from "../simulation/turns";
import { type Forecast, forecastFrom, marginOf } from "./figures";
import { USUAL_SEED, usualFights } from "./forecast";
import { type Pool, Series, type Signal } from "./pool";
import type { WhatIf } from "./what-ifs";
import { ENOUGH_FIGHTS } from "./words";

/** A forecast as far as it has got. No figure in it rests on too few fights. */
export interface Progress {
  opening: State;
  forecast: Forecast;
  whatIfs: { whatIf: WhatIf; forecast?: Forecast }[];
  isFinished: boolean;
}

/** A what-if stops at the first of these at which all its chances are known to within `NARROW`. */
const CHECKED_AT = [ENOUGH_FIGHTS, 100, 200, 300, 400];
const NARROW = 0.05;

/** The what-ifs wait until the headline's margin rounds to ±3, which is checked after every so many fights. */
const SETTLED = 0.035;
const SETTLING_STEP = 60;

/** From then on, the encounter as it stands gets so many fights for each one of a what-if's. */
const MAIN_SHARE = 10;

interface Options {
  whatIfs?: WhatIf[];
  fights?: number;
  signal?: Signal;
  /** Hears after every batch. The figures take a moment to work out, so they are read only when wanted. */
  onProgress?(read: () => Progress | undefined): void;
}

async function playUntilNarrow(series: Series, most: number): Promise<void> {
  for (const fights of CHECKED_AT) {
    if (!(await series.playUpTo(Math.min(fights, most)))) return;
    const { partyWins, anyDown, anyDeath } = forecastFrom(series.setup.opening, series.results);
    if ([partyWins, anyDown, anyDeath].every((chance) => marginOf(chance, fights) <= NARROW)) return;
  }
}

async function playUntilSettled(series: Series, most: number): Promise<void> {
  const { setup, results } = series;
  while (await series.playUpTo(Math.min(results.length + SETTLING_STEP, most))) {
    if (results.length === most || forecastFrom(setup.opening, results).margin < SETTLED) return;
  }
}

/** Plays an encounter and its what-ifs, all on the same seeds. Gives nothing if it is stopped. */
export async function runForecast(opening: State, pool: Pool, options: Options) {
  const { whatIfs = [], fights = usualFights(opening), signal, onProgress } = options;
  const common = { seed: USUAL_SEED, signal, onBatch: () => onProgress?.(read) };
  const main = new Series(
    pool,
    { opening, skills: STEADY },
    { ...common, rankOf: (first) => first / MAIN_SHARE },
  );
  const others = whatIfs.map((whatIf) => ({
    whatIf,
    series: new Series(pool, whatIf, common),
  }));
  let isFinished = false;

  function figuresOf({ setup, results }: Series): Forecast | undefined {
    return results.length >= Math.min(fights, ENOUGH_FIGHTS)
      ? forecastFrom(setup.opening, results)
      : undefined;
  }

  function read(): Progress | undefined {
    const forecast = figuresOf(main);
    const variants = others.map(({ whatIf, series }) => ({ whatIf, forecast: figuresOf(series) }));
    return forecast && { opening, forecast, whatIfs: variants, isFinished };
  }

  await playUntilSettled(main, fights);
  await Promise.all([main.playUpTo(fights), ...others.map(({ series }) => playUntilNarrow(series, fights))]);
  isFinished = true;
  return signal?.aborted ? undefined : read();
}
