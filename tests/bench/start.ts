import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { commandFor } from "../e2e/support/riposte";
import { median, ms, type Reading } from "./timing";

const ROUNDS = 7;
const STOPWATCH = path.resolve("tests/bench/launches/stopwatch.cjs");
const EMPTY_WINDOW = path.resolve("tests/bench/launches/empty-window.cjs");

/** Riposte reopening its sample campaign, and an empty window, by turns. Neither has a debugger attached. */
export async function startRatio(folder: string): Promise<Reading> {
  const round = async () => ({
    empty: await launchMs(path.join(folder, "empty"), EMPTY_WINDOW),
    ours: await launchMs(path.join(folder, "riposte"), process.cwd()),
  });
  const first = await round();
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await round());
  const ours = median(rounds.map((each) => each.ours));
  const empty = median(rounds.map((each) => each.empty));
  return {
    value: ours / empty,
    detail: `${ms(ours)} against ${ms(empty)}; the very first launch takes ${ms(first.ours)}`,
  };
}

async function launchMs(folder: string, app: string): Promise<number> {
  const { executablePath, args, env } = await commandFor(folder, {});
  const [_riposte, ...flags] = args;
  const launched = Date.now();
  const { stdout } = await promisify(execFile)(executablePath, ["--require", STOPWATCH, app, ...flags], {
    env,
    timeout: 60_000,
  });
  const drawn = /drawn at (\d+)/.exec(stdout)?.[1];
  if (!drawn) throw new Error(`${app} quit before it had drawn its window.`);
  return Number(drawn) - launched;
}
