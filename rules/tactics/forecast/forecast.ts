import { Refusal } from "../../basics/refusal";
import { combatantsIn } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import { stateFrom } from "../../games";
import { campaignOf } from "../../records/lookup";
import { allRows, type Change } from "../../records/tables";
import { Arena, type FightResult } from "../simulation/arena";
import { heroesIn } from "../simulation/casualties";
import { isFighting } from "../simulation/ending";
import { sliceOf } from "../simulation/slice";
import { type Skills, STEADY } from "../simulation/turns";
import { type Forecast, forecastFrom } from "./figures";
import { ENOUGH_FIGHTS } from "./words";

export const MOST_COMBATANTS = 100;
export const USUAL_SEED = 1;

const inFightOrDue = (opening: State) =>
  combatantsIn(opening, campaignOf(opening).encounter).filter(
    (each) => isFighting(each) || each.token.wave?.round !== undefined,
  );

/** Why there is nothing to forecast, if so. */
export function whyNoForecast(opening: State): string | undefined {
  const all = inFightOrDue(opening);
  if (!heroesIn(opening).some(isFighting)) return "No hero is on the map and able to fight.";
  if (!all.some(({ side }) => side === "foes")) return "No foe is on the map and able to fight.";
  if (all.length <= MOST_COMBATANTS) return undefined;
  return `A forecast plays at most ${MOST_COMBATANTS} combatants, and this encounter has ${all.length}.`;
}

/** A thousand, or fewer for a great crowd, whose fights take far longer. */
export function usualFights(opening: State): number {
  const affordable = 10 * Math.ceil(20_000 / inFightOrDue(opening).length ** 2);
  return Math.min(1_000, Math.max(ENOUGH_FIGHTS, affordable));
}

/** Some of a forecast's fights, as another thread is asked for them. */
export interface Batch {
  /** A thread keeps its arena for the batches that follow, which then come without one. */
  arena?: { rows: Change[]; skills: Skills };
  seed: number;
  first: number;
  count: number;
}

export const arenaFor = (opening: State, skills: Skills): Batch["arena"] => ({
  rows: allRows(opening),
  skills,
});

const playIn = (arena: Arena, { seed, first, count }: Batch): FightResult[] =>
  Array.from({ length: count }, (_, index) => arena.fight(seed, first + index).result);

/** What a thread does with each batch. */
export function batchPlayer(): (batch: Batch) => FightResult[] {
  let arena: Arena | undefined;
  return (batch) => {
    if (batch.arena) arena = new Arena(stateFrom(batch.arena.rows), batch.arena.skills);
    if (!arena) throw new Error("The first batch must bring its arena.");
    return playIn(arena, batch);
  };
}

export interface ForecastOptions {
  fights?: number;
  seed?: number;
  skills?: Skills;
}

/** A whole forecast, on this thread. It changes nothing. */
export function forecastOf(state: State, encounter: string, options: ForecastOptions = {}): Forecast {
  const opening = sliceOf(state, encounter);
  const reason = whyNoForecast(opening);
  if (reason) throw new Refusal(reason);
  const { fights = usualFights(opening), seed = USUAL_SEED, skills = STEADY } = options;
  return forecastFrom(opening, playIn(new Arena(opening, skills), { seed, first: 0, count: fights }));
}
