import { lazy } from "../../../rules/basics/lazy";
import { type Player, playerOver } from "../../../rules/tactics/forecast/batches";
import { Pool } from "../../../rules/tactics/forecast/pool";

const MOST_WORKERS = 4;

function startWorker(): Player {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return playerOver(
    (message) =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = (event) => resolve({ error: event.message });
        worker.postMessage(message);
      }),
  );
}

/** They start with the first forecast and then stay warm. One core is left for the GM's hands. */
export const workers = lazy(() => {
  const count = Math.max(1, Math.min(MOST_WORKERS, navigator.hardwareConcurrency - 1));
  return new Pool(Array.from({ length: count }, startWorker));
});
