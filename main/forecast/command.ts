import { availableParallelism } from "node:os";
import path from "node:path";
import { setFlagsFromString } from "node:v8";
import type { Worker } from "node:worker_threads";
import { listed, messageOf, searchByName } from "../../rules/basics/words";
import type { State } from "../../rules/engine/core/state";
import { gameNamed, games } from "../../rules/games";
import type { Encounter } from "../../rules/records/encounter";
import { encountersOf, openEncounter } from "../../rules/records/lookup";
import { sampleCampaign } from "../../rules/samples";
import { onOpenGround } from "../../rules/samples/open-ground";
import { forecastFrom } from "../../rules/tactics/forecast/figures";
import { MOST_COMBATANTS, usualFights, whyNoForecast } from "../../rules/tactics/forecast/forecast";
import { describeOmission, omissionsOf } from "../../rules/tactics/forecast/words";
import { sliceOf } from "../../rules/tactics/simulation/slice";
import { COMPILER_FLAG } from "../compiler-flag";
import { openCampaignFile } from "../storage/open";
import { FORECAST_USAGE, type Options, readOptions } from "./options";
import { asJson, asText } from "./report";
import { sideFrom } from "./sides";
import { playOnThreads } from "./threads";

/** A thread takes a while to get up to speed, so it is worth starting only for so many fights. */
const FIGHTS_FOR_A_THREAD = 500;
const USUAL_FEET_APART = 30;

function campaignIn(file: string | undefined): State {
  if (file === undefined) return sampleCampaign(games[0]?.id ?? "");
  const opened = openCampaignFile(path.resolve(file), { readOnly: true });
  const { state } = opened;
  opened.close();
  return state;
}

async function sidesOnOpenGround({
  files,
  encounter,
  hero,
  against,
  apart = USUAL_FEET_APART,
}: Options): Promise<State> {
  if (files.length > 0 || encounter)
    throw new Error("--hero, --against and --apart take the place of a campaign and its encounter.");
  if (hero.length === 0 || against.length === 0)
    throw new Error("Name both sides, with --hero and --against.");
  const { library } = await import("../../rules/games/classic/library");
  const [heroes, foes] = [await sideFrom(library, hero), await sideFrom(library, against)];
  refuseCrowd(heroes.length + foes.length);
  return onOpenGround(gameNamed("classic"), heroes, foes, apart);
}

function refuseCrowd(count: number): void {
  if (count > MOST_COMBATANTS)
    throw new Error(`A forecast plays at most ${MOST_COMBATANTS} combatants, not ${count}.`);
}

function encounterNamed(state: State, name: string | undefined): Encounter {
  if (name === undefined) return openEncounter(state);
  const all = encountersOf(state);
  const alike = searchByName(all, name);
  const exact = alike.find((each) => each.name.trim().length === name.trim().length);
  const found = exact ?? (alike.length === 1 ? alike[0] : undefined);
  if (found) return found;
  const names = listed((alike.length > 0 ? alike : all).map((each) => `“${each.name}”`));
  throw new Error(
    alike.length > 0 ? `“${name}” fits ${names}.` : `No encounter is called “${name}”. There are ${names}.`,
  );
}

async function printForecast(args: string[], startThread: () => Worker): Promise<void> {
  const options = readOptions(args);
  const { files, encounter: wanted, hero, against, apart, fights, seed, party, foes, json, help } = options;
  if (help) return console.log(FORECAST_USAGE);
  const namesSides = hero.length + against.length > 0 || apart !== undefined;
  const state = namesSides ? await sidesOnOpenGround(options) : campaignIn(files[0]);
  const encounter = encounterNamed(state, wanted);
  const opening = sliceOf(state, encounter.id);
  const reason = whyNoForecast(opening);
  if (reason) throw new Error(`${encounter.name}: ${reason}`);

  const count = fights ?? usualFights(opening);
  const length = Math.min(availableParallelism(), Math.ceil(count / FIGHTS_FOR_A_THREAD));
  const threads = length > 1 ? Array.from({ length }, startThread) : [];
  const forecast = forecastFrom(
    opening,
    await playOnThreads(threads, { opening, skills: { party, foes } }, seed, count),
  );
  const omissions = omissionsOf(opening, forecast);
  console.log(json ? asJson(forecast) : asText(encounter.name, forecast, omissions));
  if (json) for (const line of omissions.map(describeOmission)) console.error(line);
}

/** Resolves to the exit status. */
export function forecastCommand(args: string[], startThread: () => Worker): Promise<number> {
  setFlagsFromString(COMPILER_FLAG);
  return printForecast(args, startThread).then(
    () => 0,
    (error) => {
      console.error(`forecast: ${messageOf(error)}`.replace(/\s+/g, " "));
      return 1;
    },
  );
}
