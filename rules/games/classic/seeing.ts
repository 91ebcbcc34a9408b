import type { Combatant } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import { conditionOn } from "../../engine/fight/conditions";
import { HIDING, howSeen } from "../../perception/light";

/** Why one cannot see the other, if that is so. */
export function whyUnseen(state: State, viewer: Combatant, target: Combatant): string | undefined {
  if (conditionOn(viewer, "blinded")) return `${viewer.name} is blinded`;
  if (conditionOn(target, "invisible")) return `${target.name} is invisible`;
  if (howSeen(state, viewer, target) !== "no") return undefined;
  return `${target.name} is ${conditionOn(target, HIDING) ? "hiding" : "out of sight"}`;
}

export function canSee(state: State, viewer: Combatant, target: Combatant): boolean {
  return whyUnseen(state, viewer, target) === undefined;
}
