// Runs on a thread of its own, since parsing a large map would stall every window for a second or more.
import path from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import type { FileSource } from "../../rules/engine/protocol/maps";
import { loadFile, readMap } from "./map-file";

const source: FileSource = workerData;
const map =
  "path" in source
    ? readMap(path.basename(source.path), await loadFile(source.path))
    : readMap(source.name, source.bytes);
// A copy has a buffer to itself, which can then be handed over rather than copied by the main thread.
const picture = map.picture && { ...map.picture, bytes: new Uint8Array(map.picture.bytes) };
parentPort?.postMessage({ ...map, picture }, picture ? [picture.bytes.buffer] : []);
