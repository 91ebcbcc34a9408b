import { percent } from "../../basics/words";
import type { State } from "../../engine/core/state";
import { sum } from "../../engine/dice/dice";
import { openEncounter } from "../../records/lookup";
import type { FightResult } from "../simulation/arena";
import type { Rest } from "../simulation/day";
import { sliceOf } from "../simulation/slice";
import { STEADY } from "../simulation/turns";
import { USUAL_SEED } from "./forecast";
import { type Pool, Series, type Signal } from "./pool";
import { ENOUGH_FIGHTS } from "./words";

/** An encounter that follows, and the rest that comes before it. */
export interface Stop {
  encounter: string;
  rest: Rest;
}

/** Chances and shares run from 0 to 1. */
export interface DayForecast {
  days: number;
  anyDeath: number;
  /** That the party wins every fight. */
  partyWins: number;
  /** Its strength on arriving is left out while too few parties have got so far. */
  stops: { name: string; reached: number; hp?: number; slots?: number }[];
}

const DAYS = 300;

const meanOf = (values: number[]) =>
  values.length >= ENOUGH_FIGHTS / 2 ? sum(values) / values.length : undefined;

function dayFrom(names: string[], results: readonly FightResult[]): DayForecast {
  const days = results.length;
  const share = (holds: (result: FightResult) => boolean) => results.filter(holds).length / days;
  return {
    days,
    anyDeath: share(
      ({ casualties, later = [] }) =>
        casualties.some(({ dead }) => dead) || later.some((leg) => leg.anyDeath),
    ),
    partyWins: share(({ later = [] }) => later[names.length - 1]?.ending === "won"),
    stops: names.map((name, index) => {
      const legs = results.flatMap(({ later }) => later?.[index] ?? []);
      const [hp, slots] = [legs.map((leg) => leg.hp), legs.flatMap((leg) => leg.slots ?? [])].map(meanOf);
      return { name, reached: legs.length / days, hp, slots };
    }),
  };
}

/** "They reach The green hollow with 34% of their slots and 80% of their HP, and someone dies in 44% of days." */
export function headlineOfDay({ stops, anyDeath }: DayForecast): string {
  const { name = "", hp, slots } = stops.at(-1) ?? {};
  const deaths = `someone dies on ${percent(anyDeath)} of days`;
  if (hp === undefined) return `They seldom reach ${name}, and ${deaths}.`;
  const spells = slots === undefined ? "" : ` and ${percent(slots)} of their slots`;
  return `They reach ${name} with ${percent(hp)} of their HP${spells}, and ${deaths}.`;
}

interface Options {
  days?: number;
  signal?: Signal;
  onProgress?(forecast: DayForecast): void;
}

/** Plays the open encounter and then the others, again and again. Gives nothing if it is stopped. */
export async function runDay(state: State, stops: readonly Stop[], pool: Pool, options: Options = {}) {
  const { days = DAYS, signal, onProgress } = options;
  const later = stops.map(({ encounter, rest }) => ({ opening: sliceOf(state, encounter), rest }));
  const names = later.map(({ opening }) => openEncounter(opening).name);
  const setup = { opening: sliceOf(state, openEncounter(state).id), skills: STEADY, later };
  const onBatch = () =>
    series.results.length >= ENOUGH_FIGHTS && onProgress?.(dayFrom(names, series.results));
  const series: Series = new Series(pool, setup, {
    seed: USUAL_SEED,
    signal,
    rankOf: (first) => 4 + first / 20,
    onBatch,
  });
  return (await series.playUpTo(days)) ? dayFrom(names, series.results) : undefined;
}
