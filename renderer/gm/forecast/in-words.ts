import { percent } from "../../../rules/basics/words";
import type { State } from "../../../rules/engine/core/state";
import { campaignOf } from "../../../rules/records/lookup";
import { usualFights, whyNoForecast } from "../../../rules/tactics/forecast/forecast";
import { runForecast } from "../../../rules/tactics/forecast/running";
import { headlineOf, outcomeOf } from "../../../rules/tactics/forecast/words";
import { sliceOf } from "../../../rules/tactics/simulation/slice";
import { workers } from "./workers";

/** Enough for the figures on a page, and few enough to wait for. */
const FIGHTS = 100;

/** The open encounter's forecast as a few sentences, or none where there can be no forecast. */
export async function forecastInWords(state: State, signal: AbortSignal): Promise<string[]> {
  const opening = sliceOf(state, campaignOf(state).encounter);
  if (whyNoForecast(opening)) return [];
  const fights = Math.min(FIGHTS, usualFights(opening));
  const { forecast } = (await runForecast(opening, workers(), { signal, fights })) ?? {};
  if (!forecast) return [];
  const risks = forecast.heroes.map(({ name, down, dead }) => `${name} ${percent(down)}/${percent(dead)}`);
  return [[headlineOf(forecast), ...outcomeOf(forecast)].join(" "), `Down/dead: ${risks.join(", ")}.`];
}
