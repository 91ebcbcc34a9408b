import { type Combatant, isOut } from "../../engine/core/combatant";
import { FLED, SURRENDERED } from "../../engine/core/condition-ids";
import type { State } from "../../engine/core/state";
import { willRise } from "../../engine/features/rising";
import { conditionOn } from "../../engine/fight/conditions";
import type { Side } from "../../geometry";
import type { ActionValueCache } from "../appraisal/action-value-cache";
import { isUnkillable, isWornDown } from "../appraisal/regeneration";
import { isBeyondReach, isStilledForGood } from "../appraisal/sidelined";

/** "lost" is a party that has fled, given up or left a foe that it cannot kill, and "wiped" one that is all down or dead. */
export type Ending = "won" | "lost" | "wiped" | "unfinished";

export const isFighting = (each: Combatant) =>
  !isOut(each) && !isStilledForGood(each) && !each.token.bystander && each.token.presence !== "staged";

export const isAwaited = ({ token }: Combatant, round: number) =>
  token.presence === "staged" && (token.wave?.round ?? 0) > round;

/** Such as one who is banished for a minute, and whom the others wait for. */
export const isAwayForAWhile = (each: Combatant) =>
  isBeyondReach(each) && isFighting(each) && each.character.conditions.some(({ rounds }) => rounds);

export function endingOf(state: State, all: readonly Combatant[], round: number): Ending | undefined {
  const party = all.filter(({ side }) => side === "party");
  if (!party.some(isFighting)) {
    const isSpared = (each: Combatant) => conditionOn(each, FLED) ?? conditionOn(each, SURRENDERED);
    return party.some(isSpared) ? "lost" : "wiped";
  }
  const foes = all.filter(({ side }) => side === "foes");
  if (foes.some((each) => isFighting(each) || isAwaited(each, round))) return undefined;
  return foes.some((each) => willRise(state, each)) ? undefined : "won";
}

/** A party would leave a foe whom none of its usual attacks can hurt, such as a werewolf without silver. */
export function endingOfStalemate(values: ActionValueCache, all: readonly Combatant[]): Ending {
  const fighting = (side: Side) => all.filter((each) => each.side === side && isFighting(each));
  const isBeyondHarm = (foe: Combatant) => fighting("party").every((hero) => values.threat(hero, foe) === 0);
  return fighting("foes").some(isBeyondHarm) ? "lost" : "unfinished";
}

/** Whether all that is left is foes who keep rising with a few HP, and the party has no means to stop that. */
export function isHopeless(state: State, all: readonly Combatant[]): boolean {
  const foes = all.filter((each) => each.side === "foes" && (isFighting(each) || willRise(state, each)));
  if (!foes.every((foe) => isWornDown(state, foe))) return false;
  const party = all.filter((each) => each.side === "party" && isFighting(each));
  return foes.length > 0 && foes.every((foe) => isUnkillable(state, foe, party));
}
