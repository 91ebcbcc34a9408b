import type { State } from "../../engine/core/state";
import type { Cell } from "../../geometry";
import { type PlayerBarriers, playerBarriers } from "../../perception/player-barriers";
import { type Scenery, sceneryOf } from "../tv/player-view";

/** An encounter's ground as the players would find it: secret doors are walls, and nothing stands or hides on it. */
export interface MapPlan extends Scenery {
  barriers: PlayerBarriers["walls"];
  /** Cells of a picture that are to be painted out. */
  blank?: Cell[];
  /** It is to be printed as a line drawing. */
  littleInk?: boolean;
}

export function planOf(state: State, encounter: string): MapPlan {
  const { walls, doors } = playerBarriers(state, encounter);
  return { ...sceneryOf(state, encounter), barriers: [...walls, ...doors] };
}
