import { once } from "node:events";
import type { FileSource } from "../../rules/engine/protocol/maps";
import type { MapFile } from "./map-file";
import startReader from "./reader-thread?nodeWorker";

export async function readInBackground(source: FileSource, signal: AbortSignal): Promise<MapFile> {
  const reader = startReader({ workerData: source });
  try {
    const [map] = await once(reader, "message", { signal });
    return map;
  } finally {
    // What it throws after a cancel is of no interest, but would end the app if nobody listened.
    reader.on("error", () => {});
    void reader.terminate();
  }
}
