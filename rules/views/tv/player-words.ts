import { type Mention, mentionsIn, type Phrase, textOf } from "../../engine/core/phrase";
import type { Cast, PlayerToken } from "./player-tokens";

/** "Raider" for Raider 2. */
export function kindOf({ name, number }: PlayerToken): string {
  return number ? name.slice(0, -` ${number}`.length) : name;
}

export function playersNameFor(cast: Cast, { token, isKind }: Mention): string {
  const known = cast.get(token);
  if (!known) return "";
  return isKind ? kindOf(known) : known.name;
}

/** A phrase in the players' own names. One that names anybody whom they cannot see is not for them. */
export function inPlayersWords(cast: Cast, phrase: Phrase): string | undefined {
  if (!mentionsIn(phrase).every(({ token }) => cast.has(token))) return undefined;
  return textOf(phrase, (mention) => playersNameFor(cast, mention));
}
