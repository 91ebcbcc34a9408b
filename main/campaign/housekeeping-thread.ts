import { parentPort, workerData } from "node:worker_threads";
import { doChores } from "../storage/housekeeping";

parentPort?.postMessage(doChores(workerData));
