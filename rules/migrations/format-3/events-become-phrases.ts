import type { Json } from "../json";
import { characterOfToken, type Migration, type StoredCampaign } from "../migration";

type Mention = { token: string; name: string; isKind?: true };

/** Each way in which an event may have named its tokens, the longest first, so that "Raider 12" is not read as "Raider 1". */
function mentionsOf(tokens: unknown[], campaign: StoredCampaign): Mention[] {
  const known = tokens.map(String).flatMap((token) => {
    const kind = characterOfToken(campaign, token)?.name;
    const number = campaign.row("tokens", token)?.number;
    return typeof kind === "string" ? [{ token, kind, name: number ? `${kind} ${number}` : kind }] : [];
  });
  return [
    ...known.map(({ token, name }) => ({ token, name })),
    ...known.map(({ token, kind }) => ({ token, name: kind, isKind: true as const })),
  ].sort((a, b) => b.name.length - a.name.length);
}

const asPattern = (text: string) => text.replaceAll(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

function phraseOf(text: unknown, mentions: Mention[]): unknown {
  if (typeof text !== "string" || mentions.length === 0) return text;
  const names = mentions.map(({ name }) => asPattern(name)).join("|");
  const pieces = text.split(new RegExp(`(?<![\\p{L}\\d])(${names})(?![\\p{L}\\d])`, "u"));
  return pieces.filter(Boolean).map((piece) => mentions.find(({ name }) => name === piece) ?? piece);
}

function migrateEvent(event: Json, campaign: StoredCampaign): Json {
  const mentions = mentionsOf(Array.isArray(event.tokens) ? event.tokens : [], campaign);
  const { headline, ...rest } = event;
  const text = phraseOf(event.text, mentions);
  // Help did not list the friend whom it named, so there is no telling whether the players saw them.
  const isHelp = mentions.some(({ name }) => String(headline).startsWith(`${name} helps `));
  return headline && !isHelp ? { ...rest, text, headline: phraseOf(headline, mentions) } : { ...rest, text };
}

/** An event's words were plain text in the GM's names. They now refer to their tokens, so that the players get their own. */
export const eventsBecomePhrases: Migration = {
  events: (events, campaign) => events.map((event) => migrateEvent(event, campaign)),
};
