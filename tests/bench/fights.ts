import { once } from "node:events";
import { parentPort, Worker } from "node:worker_threads";
import { games } from "../../rules/games";
import { campaignOf } from "../../rules/records/lookup";
import { sampleCampaign } from "../../rules/samples";
import { forecastOf } from "../../rules/tactics/forecast/forecast";
import { figure, type Reading } from "./timing";

const FIGHTS = 500;

/** Runs on a new thread, whose code is as cold as that of a forecast that has just been opened. */
export function timeColdFights(game: string): void {
  const state = sampleCampaign(game);
  const before = process.cpuUsage();
  forecastOf(state, campaignOf(state).encounter, { fights: FIGHTS });
  const { user, system } = process.cpuUsage(before);
  parentPort?.postMessage(FIGHTS / ((user + system) / 1e6));
}

/** The slowest game counts, with the compiler's and the garbage collector's threads. */
export async function fightsPerCpuSecond(program: URL): Promise<Reading> {
  const rates = new Map<string, number>();
  for (const { id, title } of games) {
    const [rate] = await once(new Worker(program, { workerData: id }), "message");
    rates.set(title, rate);
  }
  const detail = [...rates].map(([title, rate]) => `${figure(rate)} in ${title}`).join(", ");
  return { value: Math.min(...rates.values()), detail };
}
