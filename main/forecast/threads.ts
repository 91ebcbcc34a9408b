import { once } from "node:events";
import { parentPort, type Worker } from "node:worker_threads";
import { type Batch, batchPlayer } from "../../rules/tactics/forecast/forecast";
import type { FightResult } from "../../rules/tactics/simulation/arena";

const FIGHTS_IN_BATCH = 25;

/** Shares the fights out. Each has dice of its own, so the results are the same on any number of threads. */
export async function playOnThreads(threads: Worker[], whole: Batch): Promise<FightResult[]> {
  const batches: FightResult[][] = [];
  let taken = 0;
  async function keepBusy(thread: Worker): Promise<void> {
    for (let { arena } = whole; taken * FIGHTS_IN_BATCH < whole.count; arena = undefined) {
      const index = taken++;
      const first = index * FIGHTS_IN_BATCH;
      const count = Math.min(FIGHTS_IN_BATCH, whole.count - first);
      thread.postMessage({ arena, seed: whole.seed, first, count } satisfies Batch);
      [batches[index]] = await once(thread, "message");
    }
  }
  try {
    await Promise.all(threads.map(keepBusy));
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
  return batches.flat();
}

/** The other end. */
export function serveBatches(): void {
  const play = batchPlayer();
  parentPort?.on("message", (batch: Batch) => parentPort?.postMessage(play(batch)));
}
