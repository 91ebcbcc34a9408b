// Runs on a thread of its own, since parsing a large map would stall every window for a second or more.
import { parentPort, workerData } from "node:worker_threads";
import { openMaps } from "./open-map";

const maps = await openMaps(workerData);
if ("scenes" in maps) parentPort?.postMessage(maps);
else {
  // A copy has a buffer to itself, which can then be handed over rather than copied by the main thread.
  const copies = maps.map(({ picture, ...map }) => ({
    ...map,
    picture: picture && { ...picture, bytes: new Uint8Array(picture.bytes) },
  }));
  parentPort?.postMessage(
    copies,
    copies.flatMap(({ picture }) => picture?.bytes.buffer ?? []),
  );
}
