import type { State } from "../../engine/core/state";
import { type Cell, centreOf } from "../../geometry";
import { pointOf } from "../../perception/player-barriers";
import { isInView, isKnown, type Vision } from "../../perception/vision";
import { iconOf } from "../../records/item-icon";
import { rowOf, rowsIn } from "../../records/lookup";

export interface PlayerItem {
  at: Cell;
  icon: string;
}

/** Only what lies in the party's sight. */
export function playerItems(state: State, encounter: string, vision: Vision): PlayerItem[] {
  const { grid } = rowOf(state, "encounters", encounter).map;
  const isShown = (at: Cell) => isKnown(vision, centreOf(grid, at)) && isInView(vision, centreOf(grid, at));
  return rowsIn(state.items, encounter)
    .filter(({ at }) => isShown(at))
    .map((item) => ({ at: pointOf(item.at), icon: iconOf(item) }));
}
