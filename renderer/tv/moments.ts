import { signal } from "@preact/signals";
import { queued, secondsFor } from "../../rules/views/tv/moment-queue";
import type { PlayerMoment } from "../../rules/views/tv/moments";
import type { News } from "../../rules/views/tv/news";
import { effectsInOrder } from "../shared/event-effects";

/** A blow and its number have the map to themselves for this long before a moment comes over it. */
const BLOW_MS = 750;
const BETWEEN_MS = 120;

/** The moment that has the screen. */
export const moment = signal<PlayerMoment>();

let waiting: PlayerMoment[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;

const momentsIn = (news: readonly News[]) => news.flatMap((each) => each.moment ?? []);

function showNext(): void {
  moment.value = waiting.shift();
  timer = moment.value && setTimeout(pause, 1000 * secondsFor(moment.value), BETWEEN_MS);
}

function pause(milliseconds: number): void {
  clearTimeout(timer);
  moment.value = undefined;
  timer = setTimeout(showNext, milliseconds);
}

export function queueMoments(news: readonly News[]): void {
  waiting = queued(waiting, momentsIn(news));
  if (timer !== undefined || waiting.length === 0) return;
  const last = effectsInOrder(news).at(-1);
  pause(last ? (last.after ?? 0) + BLOW_MS : 0);
}

/** For a story that was undone. Moments from before it keep their places. */
export function takeBackMoments(story: readonly News[]): void {
  const undone = momentsIn(story);
  waiting = waiting.filter((each) => !undone.includes(each));
  if (moment.value && undone.includes(moment.value)) pause(BETWEEN_MS);
}

export function dropMoments(): void {
  waiting = [];
  pause(0);
}
