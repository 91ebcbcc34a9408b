// `npm run bench` prints a table, or with `--json` one object. Name parts to run only those: `npm run bench -- odds`.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { setFlagsFromString } from "node:v8";
import { isMainThread, workerData } from "node:worker_threads";
import { say } from "../../build/setup/shell.js";
import { COMPILER_FLAG } from "../../main/compiler-flag";
import { measureBattlefield } from "./battlefield";
import { fightsPerCpuSecond, timeColdFights } from "./fights";
import { forecastFirstMs } from "./forecast";
import { asJson, asTable, type Readings } from "./goals";
import { gridMs } from "./grid";
import { measureInsight } from "./insight";
import { oddsMs } from "./odds";
import { pathSpeedup } from "./path";
import { measurePhones } from "./phones";
import { measureOrdinaryPlay, measurePlay } from "./play";
import { sightSpeedup } from "./sight";
import { startRatio } from "./start";
import { suggestMs } from "./suggestions";
import { measureTrust } from "./tactics";

const PARTS: Record<string, (folder: string) => Readings | Promise<Readings>> = {
  insight: measureInsight,
  battlefield: measureBattlefield,
  odds: () => ({ oddsMs: oddsMs() }),
  sight: () => ({ sightSpeedup: sightSpeedup() }),
  path: () => ({ pathSpeedup: pathSpeedup() }),
  grid: () => ({ gridMs: gridMs() }),
  tactics: async () => ({
    fightsPerCpuSecond: await fightsPerCpuSecond(new URL(import.meta.url)),
    suggestMs: suggestMs(),
  }),
  trust: measureTrust,
  forecast: async (folder) => ({ forecastFirstMs: await forecastFirstMs(folder) }),
  play: measurePlay,
  ordinary: measureOrdinaryPlay,
  phones: measurePhones,
  start: async (folder) => ({ startRatio: await startRatio(folder) }),
};

async function measure(): Promise<void> {
  setFlagsFromString(COMPILER_FLAG);
  const { values, positionals } = parseArgs({
    options: { json: { type: "boolean" } },
    allowPositionals: true,
  });
  const readings: Readings = {};
  for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
    const part = PARTS[name];
    if (!part) throw new Error(`The parts are ${Object.keys(PARTS).join(", ")}.`);
    say(`measuring ${name}`);
    const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "riposte-bench-")));
    try {
      Object.assign(readings, await part(folder));
    } finally {
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    }
  }
  console.log(values.json ? asJson(readings) : asTable(readings));
}

if (isMainThread) await measure();
else timeColdFights(workerData);
