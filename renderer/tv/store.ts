import { batch, computed, signal } from "@preact/signals";
import type { Look, TvUpdate } from "../../rules/views/tv/feed";
import type { PlayerGestures } from "../../rules/views/tv/gestures";
import type { News } from "../../rules/views/tv/news";
import type { PlayerChoice } from "../../rules/views/tv/player-choice";
import type { PlayerView } from "../../rules/views/tv/player-view";
import type { RollHelp } from "../../rules/views/tv/roll-help";
import { linesOf, storyAfter } from "../../rules/views/tv/story";
import { applyPatch } from "../../rules/views/tv/view-patch";
import { dropMoments, queueMoments, takeBackMoments } from "./moments";

const STORY_MS = 8_000;

export const view = signal<PlayerView>();
export const look = signal<Look>({ black: true, flat: false, marks: false });
export const gestures = signal<PlayerGestures>({});
export const help = signal<RollHelp | null>(null);
export const choice = signal<PlayerChoice | null>(null);
const story = signal<readonly News[]>([]);
export const headlines = computed(() => linesOf(story.value));

/** One part of the view, which changes only when that part does. */
export const partOfView = <Name extends keyof PlayerView>(name: Name) => computed(() => view.value?.[name]);

const tokens = partOfView("tokens");
export const turn = partOfView("turn");
export const tokensById = computed(() => new Map(tokens.value?.map((token) => [token.id, token])));

let storyTimer: ReturnType<typeof setTimeout> | undefined;

/** The story stays for as long as a player is being asked about it. */
function letStoryFade(): void {
  clearTimeout(storyTimer);
  const isAsking = choice.value !== null || (help.value !== null && !help.value.isNewAction);
  if (story.value.length === 0 || isAsking) return;
  storyTimer = setTimeout(() => {
    story.value = [];
  }, STORY_MS);
}

function tell(news: readonly News[]): void {
  if (news.length === 0) takeBackMoments(story.value);
  else queueMoments(news);
  story.value = storyAfter(story.value, news);
}

export function receive(update: TvUpdate): void {
  batch(() => {
    if (update.view) view.value = applyPatch(view.value, update.view);
    if (update.look) look.value = update.look;
    if (update.gestures) gestures.value = update.gestures;
    if (update.help !== undefined) help.value = update.help;
    if (update.choice !== undefined) choice.value = update.choice;
    if (update.news) tell(update.news);
    if (update.news || update.choice !== undefined || update.help !== undefined) letStoryFade();
    if (update.look?.black) dropMoments();
  });
}
