import { lazy } from "../../basics/lazy";
import { type Combatant, combatantsIn } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import type { Cast } from "./player-tokens";
import { knownAs } from "./roll-call";

/** Puts words that were written for the GM into the players' names. `about` settles which of two namesakes is meant. */
export type Retell = (text: string, about?: readonly string[]) => string;

const UNSEEN = "someone";

const escaped = (text: string) => text.replaceAll(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

function patternFor(names: Iterable<string>): RegExp {
  const longestFirst = [...names].sort((a, b) => b.length - a.length).map(escaped);
  return new RegExp(`(?<![\\p{L}\\d])(?:${longestFirst.join("|")})(?![\\p{L}\\d])`, "gu");
}

/** All the words that reach the TV pass through this, so no rule needs to know what the players call anyone. */
export function retellerOf(state: State, encounter: string, cast: Cast): Retell {
  const everyone = lazy(() => combatantsIn(state, encounter));
  const pattern = lazy(() =>
    patternFor(new Set(everyone().flatMap(({ name, character }) => [name, character.name]))),
  );

  function playersNameFor(word: string, candidates: Combatant[]): string | undefined {
    const one = candidates.find(({ name }) => name === word);
    const ofKind = candidates.find(({ character }) => character.name === word);
    return one ? cast.get(one.id)?.name : ofKind && knownAs(ofKind);
  }

  return (text, about = []) => {
    if (!text || everyone().length === 0) return text;
    const seen = everyone().filter(({ id }) => cast.has(id));
    const meant = seen.filter(({ id }) => about.includes(id));
    return text.replace(
      pattern(),
      (word) => playersNameFor(word, meant) ?? playersNameFor(word, seen) ?? UNSEEN,
    );
  };
}
