import { type Attack, boardFor } from "../../engine/core/attack";
import { combatantOf } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import { type Cover, type CoverSource, cover } from "../../geometry";

/** The target's cover from this attack. */
export function coverAgainst({ board, actor, target, missile }: Attack): Cover {
  return cover(boardFor(board, missile), actor.figure, target.figure);
}

const BARRIER_NAMES = { wall: "a wall", door: "a door", window: "a window", low: "a low barrier" };

function nameOf(state: State, source: CoverSource): string {
  if (source.kind === "ground") return "the ground";
  if (source.kind === "creature") return combatantOf(state, source.figure.id).name;
  const prop = state.props.get(state.barriers.get(source.barrier.id)?.prop ?? "");
  return prop ? `a ${prop.kind}` : BARRIER_NAMES[source.barrier.kind];
}

/** What is in the way, by name. */
export function whatCovers(attack: Attack): string[] {
  return [...new Set(coverAgainst(attack).sources.map((source) => nameOf(attack.state, source)))];
}
