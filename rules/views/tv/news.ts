import type { Commit } from "../../commands/history";
import { concernedIn, type LogEvent } from "../../engine/core/log";
import { textOf } from "../../engine/core/phrase";
import type { Roll } from "../../engine/dice/dice";
import { middleOf, type Point } from "../../geometry";
import { campaignOf } from "../../records/lookup";
import type { PlayerKnowledge } from "./player-view";
import { inPlayersWords } from "./player-words";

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

function isPublic({ state, encounter, cast }: PlayerKnowledge, event: LogEvent): boolean {
  if (event.secret) return false;
  const concerned = concernedIn(event);
  if (concerned.length === 0) return campaignOf(state).encounter === encounter;
  return concerned.every((id) => cast.has(id));
}

function amountOf({ amount, impairment = 0 }: NonNullable<LogEvent["damage"]>): string {
  if (amount < 0) return `${-amount} healed`;
  if (impairment === 0) return `${amount} damage`;
  return impairment === amount
    ? `${amount} impairment`
    : `${amount - impairment} damage, ${impairment} impairment`;
}

function headlineOf({ cast }: PlayerKnowledge, event: LogEvent): Headline | undefined {
  const { headline, result, damage, rolls = [] } = event;
  const text = headline ? inPlayersWords(cast, headline) : damage && rolls.length > 0 && amountOf(damage);
  if (!text) return undefined;
  const [first] = typeof headline === "object" ? headline : [];
  const subject = typeof first === "object" ? cast.get(first.token)?.name : undefined;
  return { text, result, rolls, subject, isAmount: damage && !result };
}

/** One for each event, and empty for what the players are not to know. */
export function newsOf(knowledge: PlayerKnowledge, events: readonly LogEvent[]): News[] {
  return events.map((event) => {
    if (!isPublic(knowledge, event)) return {};
    const { motion, damage } = event;
    const victim = damage && knowledge.cast.get(damage.token);
    return {
      headline: headlineOf(knowledge, event),
      // A blow that names nobody might be anybody's.
      motion: concernedIn(event).length > 0 ? motion : undefined,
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
    ...(textOf(events[index]?.text ?? "") !== textOf(told[index]?.text ?? "") && { headline, motion }),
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
  return { ...now, cast };
}
