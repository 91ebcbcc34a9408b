import { type Mention, mentionsIn, type Phrase, textOf } from "../../engine/core/phrase";
import type { Cast } from "./player-tokens";

function playersNameFor(cast: Cast, { token, isKind }: Mention): string {
  const { name = "", number } = cast.get(token) ?? {};
  return isKind && number ? name.slice(0, -` ${number}`.length) : name;
}

/** A phrase in the players' own names. One that names anybody whom they cannot see is not for them. */
export function inPlayersWords(cast: Cast, phrase: Phrase): string | undefined {
  if (!mentionsIn(phrase).every(({ token }) => cast.has(token))) return undefined;
  return textOf(phrase, (mention) => playersNameFor(cast, mention));
}
