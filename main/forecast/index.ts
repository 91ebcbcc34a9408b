// `npm run -s forecast` plays an encounter many times, with no window. It is its own worker threads' program too.
import { isMainThread, Worker } from "node:worker_threads";
import { forecastCommand } from "./command";
import { serveBatches } from "./threads";

const startThread = () => new Worker(new URL(import.meta.url));

if (isMainThread) process.exitCode = await forecastCommand(process.argv.slice(2), startThread);
else serveBatches();
