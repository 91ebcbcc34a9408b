// `npm run bench` prints a table, or with `--json` one object. Name parts to run only those: `npm run bench -- odds`.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { say } from "../../build/setup/shell.js";
import { measureBattlefield } from "./battlefield";
import { forecastFirstMs } from "./forecast";
import { asJson, asTable, type Readings } from "./goals";
import { gridMs } from "./grid";
import { measureInsight } from "./insight";
import { oddsMs } from "./odds";
import { pathSpeedup } from "./path";
import { measurePlay } from "./play";
import { sightSpeedup } from "./sight";
import { startRatio } from "./start";
import { measureTactics, measureTrust } from "./tactics";

const PARTS: Record<string, (folder: string) => Readings | Promise<Readings>> = {
  insight: measureInsight,
  battlefield: measureBattlefield,
  odds: () => ({ oddsMs: oddsMs() }),
  sight: () => ({ sightSpeedup: sightSpeedup() }),
  path: () => ({ pathSpeedup: pathSpeedup() }),
  grid: () => ({ gridMs: gridMs() }),
  tactics: measureTactics,
  trust: measureTrust,
  forecast: async (folder) => ({ forecastFirstMs: await forecastFirstMs(folder) }),
  play: measurePlay,
  start: async (folder) => ({ startRatio: await startRatio(folder) }),
};

const { values, positionals } = parseArgs({ options: { json: { type: "boolean" } }, allowPositionals: true });
const readings: Readings = {};
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const measure = PARTS[name];
  if (!measure) throw new Error(`The parts are ${Object.keys(PARTS).join(", ")}.`);
  say(`measuring ${name}`);
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "riposte-bench-")));
  try {
    Object.assign(readings, await measure(folder));
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
console.log(values.json ? asJson(readings) : asTable(readings));
