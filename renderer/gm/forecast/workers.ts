import { lazy } from "../../../rules/basics/lazy";
import type { Batch } from "../../../rules/tactics/forecast/forecast";
import type { Player } from "../../../rules/tactics/forecast/running";
import type { FightResult } from "../../../rules/tactics/simulation/arena";

const MOST_WORKERS = 4;

function startWorker(): Player {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  // A worker answers in the order in which it was asked.
  const waiting: PromiseWithResolvers<FightResult[]>[] = [];
  worker.addEventListener("message", ({ data }) => waiting.shift()?.resolve(data));
  worker.addEventListener("error", ({ message }) => waiting.shift()?.reject(new Error(message)));
  let held: Batch["arena"];
  return (batch) => {
    const answer = Promise.withResolvers<FightResult[]>();
    waiting.push(answer);
    worker.postMessage({ ...batch, arena: batch.arena === held ? undefined : batch.arena });
    held = batch.arena;
    return answer.promise;
  };
}

/** They start with the first forecast and then stay warm. One core is left for the GM's hands. */
export const workers = lazy(() => {
  const count = Math.max(1, Math.min(MOST_WORKERS, navigator.hardwareConcurrency - 1));
  return Array.from({ length: count }, startWorker);
});
