import { type Batch, batchPlayer } from "../../../rules/tactics/forecast/forecast";

const play = batchPlayer();

addEventListener("message", ({ data }: MessageEvent<Batch>) => postMessage(play(data)));
