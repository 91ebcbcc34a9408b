import { once } from "node:events";
import type { MapRequest, SceneList } from "../../rules/protocol/maps";
import type { MapFile } from "./contents";
import startReader from "./reader-thread?nodeWorker";

export async function readInBackground(
  request: MapRequest,
  signal: AbortSignal,
): Promise<MapFile[] | SceneList> {
  const reader = startReader({ workerData: request });
  try {
    const [maps] = await once(reader, "message", { signal });
    return maps;
  } finally {
    // What it throws after a cancel is of no interest, but would end the app if nobody listened.
    reader.on("error", () => {});
    void reader.terminate();
  }
}
