import { setImmediate } from "node:timers/promises";
import type { Reader } from "../../rules/views/paper/print-order";
import { Chronicle, MOST_STEPS_TOLD, type StoryChapter } from "../../rules/views/paper/story";
import type { Context } from "../context";

const STEPS_AT_A_TIME = 50;

/** A long campaign takes seconds, so the windows are served in between. */
export async function storyFor({ campaign }: Context, reader: Reader): Promise<StoryChapter[]> {
  const chronicle = new Chronicle(reader);
  let steps = 0;
  for (const { state, events } of campaign.past(MOST_STEPS_TOLD)) {
    chronicle.add(state, events);
    if (++steps % STEPS_AT_A_TIME === 0) await setImmediate();
  }
  return chronicle.chapters;
}
