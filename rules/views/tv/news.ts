import type { Commit } from "../../commands/history";
import type { LogEvent } from "../../engine/core/log";
import type { Roll } from "../../engine/dice/dice";
import { middleOf, type Point } from "../../geometry";
import { campaignOf } from "../../records/lookup";
import type { PlayerKnowledge } from "./player-view";
import { retellerOf } from "./retell";

export interface Headline {
  text: string;
  result?: LogEvent["result"];
  rolls: Roll[];
  /** The name that it starts with. */
  subject?: string;
  /** It only says how much was lost or healed. */
  isAmount?: boolean;
}

/** What the players are told of one event. */
export interface News {
  /** It starts a new story. */
  opens?: boolean;
  headline?: Headline;
  motion?: LogEvent["motion"];
  damage?: { at: Point; amount: number };
}

function concernedIn({ tokens = [], damage }: LogEvent): string[] {
  return damage ? [...tokens, damage.token] : tokens;
}

function isPublic({ state, encounter, cast }: PlayerKnowledge, event: LogEvent): boolean {
  if (event.secret) return false;
  const concerned = concernedIn(event);
  if (concerned.length === 0) return campaignOf(state).encounter === encounter;
  return concerned.every((id) => cast.has(id));
}

/** A hero's dice are shown even where the rule gives no headline, under the first words of the log's line. */
function wordsFor({ cast }: PlayerKnowledge, event: LogEvent, startsRound: boolean): string | undefined {
  const { headline, rolls, damage, tokens, text } = event;
  if (headline || !rolls?.length) return headline;
  if (damage) return damage.amount < 0 ? `${-damage.amount} healed` : `${damage.amount} damage`;
  const isTheParty = tokens?.length && tokens.every((id) => cast.get(id)?.side === "party");
  // The turn order itself tells how everyone rolled for it.
  return isTheParty && !startsRound ? text.split(/[:,(]|\.$|\. | against /)[0]?.trim() : undefined;
}

function headlineOf({ cast, retell }: PlayerKnowledge, event: LogEvent, words: string): Headline {
  const { result, damage, rolls = [] } = event;
  const concerned = concernedIn(event);
  const text = retell(words, concerned);
  const subject = concerned.map((id) => cast.get(id)?.name).find((name) => name && text.startsWith(name));
  return { text, result, rolls, subject, isAmount: damage && !result };
}

/** One for each event, and empty for what the players are not to know. */
export function newsOf(knowledge: PlayerKnowledge, events: readonly LogEvent[]): News[] {
  const startsRound = events.some(({ heading }) => heading);
  return events.map((event) => {
    if (!isPublic(knowledge, event)) return {};
    const { motion, damage, tokens } = event;
    const victim = damage && knowledge.cast.get(damage.token);
    const words = wordsFor(knowledge, event, startsRound);
    return {
      headline: words ? headlineOf(knowledge, event, words) : undefined,
      // A blow that names nobody might be anybody's.
      motion: tokens?.length ? motion : undefined,
      damage: victim && { at: middleOf(knowledge.view.map.grid, victim), amount: damage.amount },
    };
  });
}

const saysSomething = ({ headline, motion, damage }: News) => Boolean(headline ?? motion ?? damage);

export function tellsAnything(knowledge: PlayerKnowledge, events: readonly LogEvent[]): boolean {
  return newsOf(knowledge, events).some(saysSomething);
}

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

  const news = newsOf(knowledge, events).map(({ headline, motion, damage }, index) => ({
    ...(events[index]?.text !== told[index]?.text && { headline, motion }),
    // Nobody is hurt until the last question is answered.
    damage: step && damage,
  }));
  const [first, ...rest] = news.filter(saysSomething);
  const opens = news.some(({ headline }) => headline) && !tellsAnything(knowledge, told);
  return first && [{ ...first, opens }, ...rest];
}

/** The players saw them flee or slip into hiding, so that much is still told of them. */
export function withLeavers(now: PlayerKnowledge, before?: PlayerKnowledge): PlayerKnowledge {
  const leavers = [...(before?.cast ?? [])].filter(([id]) => now.state.tokens.get(id)?.presence !== "shown");
  if (!before || leavers.length === 0) return now;
  const cast = new Map([...now.cast, ...leavers]);
  return { ...now, cast, retell: retellerOf(before.state, now.encounter, cast) };
}
