// Runs on a thread of its own, since a large roster would stall every window for seconds.
import { parentPort, workerData } from "node:worker_threads";
import { gameNamed } from "../../rules/games";
import { readRosterFile } from "./roster-file";

parentPort?.postMessage(await readRosterFile(workerData.file, gameNamed(workerData.game)));
