import { z } from "zod";
import { portraitIconFor } from "../../basics/icons";
import type { Combatant } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import type { Portrait } from "../../records/character";

/**
 * Everyone whom the TV has shown, by the ids of their tokens. Namesakes are numbered in the order
 * that the players met them, since the GM's "Raider 4" would tell of three more.
 */
export const rollCallSchema = z.record(z.string(), z.object({ name: z.string(), number: z.int() }));
export type RollCall = z.infer<typeof rollCallSchema>;

/** Without its number. */
export const knownAs = ({ token, character }: Combatant): string => token.alias || character.name;

/** Under another name, a creature's own portrait would give it away. */
export const portraitKnown = ({ token, character }: Combatant): Portrait =>
  token.alias ? { icon: portraitIconFor(token.alias) } : character.portrait;

function inOrderOfNumbers({ token: a }: Combatant, { token: b }: Combatant): number {
  return (a.number ?? 1) - (b.number ?? 1) || a.at.y - b.at.y || a.at.x - b.at.x;
}

/** Those of one encounter who still go by the name under which they were met. */
function stillValid(state: State, encounter: string, rollCall: RollCall): RollCall {
  const entries = Object.entries(rollCall).filter(([id, { name }]) => {
    const token = state.tokens.get(id);
    return (
      token?.encounter === encounter && name === (token.alias || state.characters.get(token.character)?.name)
    );
  });
  return Object.fromEntries(entries);
}

export function callRoll(
  state: State,
  encounter: string,
  seen: readonly Combatant[],
  before: RollCall,
): RollCall {
  const rollCall = stillValid(state, encounter, before);
  for (const newcomer of seen.filter(({ id }) => !rollCall[id]).sort(inOrderOfNumbers)) {
    const name = knownAs(newcomer);
    const taken = new Set(Object.values(rollCall).flatMap((met) => (met.name === name ? met.number : [])));
    let number = 1;
    while (taken.has(number)) number++;
    rollCall[newcomer.id] = { name, number };
  }
  return rollCall;
}

/** The players' number for each token whose own is another. */
export function otherNumbers(state: State, rollCall: RollCall): Record<string, number> {
  const differing = Object.entries(rollCall).filter(
    ([id, { number }]) => number !== (state.tokens.get(id)?.number ?? 1),
  );
  return Object.fromEntries(differing.map(([id, { number }]) => [id, number]));
}
