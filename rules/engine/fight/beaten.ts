/** Keeps those who lost one fight on a map out of the next one there, and out of its award. */

import { type Combatant, combatantsIn, isOut } from "../core/combatant";
import { FLED } from "../core/condition-ids";
import type { Play } from "../core/play";
import type { State } from "../core/state";
import { conditionOn } from "./conditions";

/** Whether it lost a fight that is over, and has not got up or come back since. */
export function isLeftOver(combatant: Combatant): boolean {
  const { beaten, presence } = combatant.token;
  return beaten !== undefined && (presence === "staged" || isOut(combatant));
}

/** As a fight ends. */
export function noteBeaten(play: Play, encounter: string): void {
  const beaten = combatantsIn(play.state, encounter).filter(
    (each) => each.character.role !== "party" && (isOut(each) || conditionOn(each, FLED)),
  );
  play.put(
    "tokens",
    beaten.map(({ token }) => ({ ...token, beaten: token.beaten ?? "lately" })),
  );
}

/** As a fight starts. Whoever has got up again is in it like anyone else. */
export function settleBeaten(play: Play, encounter: string): void {
  const beaten = combatantsIn(play.state, encounter).filter(({ token }) => token.beaten);
  play.put(
    "tokens",
    beaten.map((each) => ({ ...each.token, beaten: isLeftOver(each) ? "settled" : undefined })),
  );
}

/** The fallen foes whom an award would pay for. */
export function foesToAward(state: State, encounter: string): Combatant[] {
  return combatantsIn(state, encounter).filter(
    (each) => each.side === "foes" && isOut(each) && each.token.beaten !== "settled",
  );
}
