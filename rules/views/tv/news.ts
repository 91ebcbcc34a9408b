import type { Commit } from "../../commands/history";
import { concernedIn, type LogEvent } from "../../engine/core/log";
import { textOf } from "../../engine/core/phrase";
import { middleOf, type Point, sameCell } from "../../geometry";
import { campaignOf } from "../../records/lookup";
import { type Headline, headlineOf, unseenBlowOf } from "./headlines";
import { momentOf, type PlayerMoment } from "./moments";
import type { PlayerKnowledge } from "./player-view";

/** What the players are told of one event. */
export interface News {
  /** It starts a new story. */
  opens?: boolean;
  headline?: Headline;
  moment?: PlayerMoment;
  motion?: LogEvent["motion"];
  /** Where an attack was aimed, and how it went. */
  blow?: { at: Point; result: NonNullable<LogEvent["result"]> };
  damage?: { at: Point; amount: number; impairment?: number };
}

function isPublic({ state, encounter, cast }: PlayerKnowledge, event: LogEvent): boolean {
  const concerned = concernedIn(event);
  if (concerned.length === 0) return campaignOf(state).encounter === encounter;
  return concerned.every((id) => cast.has(id));
}

function newsOfEvent(knowledge: PlayerKnowledge, event: LogEvent, earlier: readonly LogEvent[]): News {
  if (event.secret) return {};
  const { motion, result, damage } = event;
  const placeOf = (id = "") => {
    const token = knowledge.cast.get(id);
    return token && middleOf(knowledge.view.map.grid, token);
  };
  const [actor, target] = concernedIn(event);
  const aimedAt = placeOf(target);
  const blow = motion && result && aimedAt ? { at: aimedAt, result } : undefined;
  // Its flight would show where it came from.
  if (!isPublic(knowledge, event)) return blow ? { blow, headline: unseenBlowOf(knowledge.cast, event) } : {};

  const headline = headlineOf(knowledge.cast, event, earlier);
  const wounded = placeOf(damage?.token);
  return {
    headline,
    moment: momentOf(knowledge, event, headline?.text),
    // A blow that names nobody might be anybody's.
    motion: actor ? motion : undefined,
    blow,
    damage: damage && wounded && { at: wounded, amount: damage.amount, impairment: damage.impairment },
  };
}

/** One for each event, and empty for what the players are not to know. */
export function newsOf(knowledge: PlayerKnowledge, events: readonly LogEvent[]): News[] {
  return events.map((event, index) => newsOfEvent(knowledge, event, events.slice(0, index)));
}

const saysSomething = (news: News) => Object.values(news).some(Boolean);

export function tellsAnything(knowledge: PlayerKnowledge, events: readonly LogEvent[]): boolean {
  return newsOf(knowledge, events).some(saysSomething);
}

const isSame = (event?: LogEvent, other?: LogEvent) =>
  textOf(event?.text ?? "") === textOf(other?.text ?? "");

/**
 * What a commit adds to the story. `told` are the events of the question that was open, which
 * have had their headlines. An empty list takes back what is being told.
 */
export function freshNews(
  knowledge: PlayerKnowledge,
  { step, pending }: Commit,
  told: readonly LogEvent[],
): News[] | undefined {
  if (step?.kind === "redone") return undefined;
  const events = step?.entry.events ?? pending?.events ?? told;
  if (step?.kind === "undone" || (!step && !pending))
    return tellsAnything(knowledge, events) ? [] : undefined;

  const news: News[] = newsOf(knowledge, events).map(({ damage, ...rest }, index) => ({
    ...(!isSame(events[index], told[index]) && rest),
    // Nobody is hurt until the last question is answered.
    damage: step && damage,
  }));
  const [first, ...rest] = news.filter(saysSomething);
  const opens = news.some(({ headline, moment }) => headline ?? moment) && !tellsAnything(knowledge, told);
  return first && [{ ...first, opens }, ...rest];
}

/**
 * Adds those whom the players saw as a step began, and who have fled or passed from sight without walking off:
 * they hid, or the last hero who could see them fell. What they did in that step is still told.
 */
export function withLastSeen(now: PlayerKnowledge, before?: PlayerKnowledge): PlayerKnowledge {
  const lastSeen = [...(before?.cast ?? [])].filter(([id, { at }]) => {
    const token = now.state.tokens.get(id);
    return !now.cast.has(id) && (token?.presence !== "shown" || sameCell(token.at, at));
  });
  return { ...now, cast: new Map([...now.cast, ...lastSeen]), fight: now.fight ?? before?.fight };
}
