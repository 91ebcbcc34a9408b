import { batchServer, type Message } from "../../../rules/tactics/forecast/batches";

const serve = batchServer();

addEventListener("message", async ({ data }: MessageEvent<Message>) => postMessage(await serve(data)));
