import type { Character } from "../../records/character";
import type { Condition } from "../../records/condition";
import type { State } from "./state";

const seen = new WeakMap<Character, Map<string, Character>>();

/** A hero is on many maps at once, but a grapple, an aim or any other tie to a token holds only on that token's. */
export function withTiesOn(state: State, character: Character, encounter: string): Character {
  if (character.conditions.length === 0) return character;
  const countsHere = ({ about, clock, encounter: own }: Condition) =>
    (own ?? state.tokens.get(about ?? clock ?? "")?.encounter ?? encounter) === encounter;
  if (character.conditions.every(countsHere)) return character;
  const known = seen.get(character) ?? new Map<string, Character>();
  const here = known.get(encounter) ?? { ...character, conditions: character.conditions.filter(countsHere) };
  seen.set(character, known.set(encounter, here));
  return here;
}
