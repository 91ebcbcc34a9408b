import { once } from "node:events";
import { parentPort, type Worker } from "node:worker_threads";
import { batchServer, type Message, playerOver, type Setup } from "../../rules/tactics/forecast/batches";
import { Pool, Series } from "../../rules/tactics/forecast/pool";
import type { FightResult } from "../../rules/tactics/simulation/arena";

const playerOn = (thread: Worker) =>
  playerOver(async (message) => {
    thread.postMessage(message);
    const [reply] = await once(thread, "message");
    return reply;
  });

/** Ends the threads once the fights are played. With none, they are played on this one. */
export async function playOnThreads(
  threads: Worker[],
  setup: Setup,
  seed: number,
  fights: number,
): Promise<FightResult[]> {
  const stop = new AbortController();
  const players = threads.length > 0 ? threads.map(playerOn) : [playerOver(batchServer())];
  const series = new Series(new Pool(players), setup, { seed, signal: stop.signal });
  try {
    await series.playUpTo(fights);
    return series.results;
  } finally {
    stop.abort();
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}

/** The other end. */
export function serveBatches(): void {
  const serve = batchServer();
  parentPort?.on("message", async (message: Message) => parentPort?.postMessage(await serve(message)));
}
