import { combatantsIn } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import type { Side, Size } from "../../geometry";
import type { Portrait } from "../../records/character";
import { colourOf } from "../../records/hero-colours";
import { knownAs, portraitKnown } from "../tv/roll-call";

export interface Miniature {
  /** What the players call it, since they will hold it. */
  name: string;
  number?: number;
  side: Side;
  colour?: string;
  size: Size;
  portrait: Portrait;
}

/** The smallest first, so that rows are even. */
export function miniaturesIn(state: State, encounter: string): Miniature[] {
  const miniatures = combatantsIn(state, encounter).map((combatant) => {
    const { side, token, character } = combatant;
    return {
      name: knownAs(combatant),
      number: token.number,
      side,
      colour: colourOf(state, character),
      size: character.size,
      portrait: portraitKnown(combatant),
    };
  });
  return miniatures.sort((a, b) => a.size - b.size);
}
