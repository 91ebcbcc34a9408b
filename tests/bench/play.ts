import { deepStrictEqual } from "node:assert";
import path from "node:path";
import { executeAll } from "../../rules/commands/execute";
import { Riposte } from "../e2e/support/riposte";
import { campaignOn } from "./campaigns";
import { createFileWithPast, openingMs } from "./history";
import { planTurns, type Turn } from "./moves";
import { LARGE, roomsAndCaves } from "./scenes";
import { Table } from "./table";
import { figure, ms, p95, readingOf } from "./timing";

const PASTS = { short: 1000, long: 100_000 };
const TURNS = 50;
const IDLE_MS = 5000;

/** The same fight, under fog by sight, in two copies of the app that differ only in the length of their past. */
export async function measurePlay(folder: string) {
  const scene = campaignOn(roomsAndCaves(LARGE));
  const start = executeAll(scene, { type: "setFog", mode: "sight" }, { type: "startFight" });
  const { turns, end } = planTurns(start, TURNS);
  const files = Object.entries(PASTS).map(([name, commands]) => {
    const file = path.join(folder, `${name}.riposte`);
    createFileWithPast(file, start, turns[0]!.moves[0]!, commands);
    return file;
  });
  const [shortOpening, longOpening] = openingMs(files);

  const apps = Object.keys(PASTS).map((name) => new Riposte(path.join(folder, name)));
  try {
    const short = await Table.open(apps[0]!, files[0]!);
    const long = await Table.open(apps[1]!, files[1]!);
    const { drops, frames } = await playOn(short, long, turns);
    for (const app of apps) {
      deepStrictEqual((await app.state()).tokens, end.tokens);
      deepStrictEqual(app.errors, []);
    }
    const growth = { drop: p95(drops.long) / p95(drops.short), opening: longOpening! / shortOpening! };
    return {
      commandMs: readingOf(drops.short, "drops"),
      historyGrowth: {
        value: Math.max(growth.drop, growth.opening),
        detail: `${figure(growth.drop)} for a drop, ${figure(growth.opening)} for opening (${ms(longOpening!)})`,
      },
      frameMs: {
        value: Math.max(p95(frames.gm), p95(frames.tv)),
        detail: `${ms(p95(frames.gm))} in the GM’s window, ${ms(p95(frames.tv))} on the TV`,
      },
      idleFrames: { value: await short.framesWhileIdle(IDLE_MS), detail: "after the fight's last move" },
    };
  } finally {
    await Promise.all(apps.map((app) => app.quit()));
  }
}

async function playOn(short: Table, long: Table, turns: Turn[]) {
  const drops = { short: [] as number[], long: [] as number[] };
  const frames = { gm: [] as number[], tv: [] as number[] };
  for (const turn of turns) {
    await Promise.all([short.begin(turn), long.begin(turn)]);
    const toured = await short.tour(turn.moves[0]!);
    frames.gm.push(...toured.gm);
    frames.tv.push(...toured.tv);
    for (const move of turn.moves) {
      drops.short.push(await short.drop(move));
      drops.long.push(await long.drop(move));
    }
  }
  return { drops, frames };
}
