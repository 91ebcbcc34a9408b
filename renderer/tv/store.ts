import { batch, computed, signal } from "@preact/signals";
import type { Look, TvUpdate } from "../../rules/engine/tv/feed";
import type { PlayerGestures } from "../../rules/engine/tv/gestures";
import type { News } from "../../rules/engine/tv/news";
import type { PlayerView } from "../../rules/engine/tv/player-view";
import { applyPatch } from "../../rules/engine/tv/view-patch";

export type Headline = NonNullable<News["headline"]>;

const HEADLINE_MS = 8_000;
const MOST_HEADLINES = 4;

export const view = signal<PlayerView>();
export const look = signal<Look>({ black: true, flat: false, marks: false });
export const gestures = signal<PlayerGestures>({});
export const headlines = signal<readonly Headline[]>([]);

/** One part of the view, which changes only when that part does. */
export const partOfView = <Name extends keyof PlayerView>(name: Name) => computed(() => view.value?.[name]);

const tokens = partOfView("tokens");
export const turn = partOfView("turn");
export const tokensById = computed(() => new Map(tokens.value?.map((token) => [token.id, token])));

let headlineTimer: ReturnType<typeof setTimeout> | undefined;

function clearHeadlines(): void {
  clearTimeout(headlineTimer);
  headlines.value = [];
}

/** An action's main roll starts a new story, and what follows from it is added on. */
function tell(news: readonly News[]): void {
  const fresh = news.flatMap(({ headline }) => headline ?? []);
  if (news.length === 0 || fresh.some(({ result }) => result)) clearHeadlines();
  if (fresh.length === 0) return;
  headlines.value = [...headlines.value, ...fresh].slice(-MOST_HEADLINES);
  clearTimeout(headlineTimer);
  headlineTimer = setTimeout(clearHeadlines, HEADLINE_MS);
}

export function receive(update: TvUpdate): void {
  batch(() => {
    if (update.view) view.value = applyPatch(view.value, update.view);
    if (update.look) look.value = update.look;
    if (update.gestures) gestures.value = update.gestures;
    if (update.news) tell(update.news);
  });
}
