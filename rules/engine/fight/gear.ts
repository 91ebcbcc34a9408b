import { type GearLine, withCount } from "../../records/gear";
import type { Combatant } from "../core/combatant";
import type { Play } from "../core/play";

/** Writes a new count into one line of a combatant's gear. */
export function recount(play: Play, { character }: Combatant, line: GearLine, count: number): void {
  play.update("characters", character.id, (draft) => {
    draft.gear = withCount(draft.gear, line, count);
  });
}
