/** Who has a place in a fight's order, as people come and go. */

import { RecentMemo } from "../../basics/recent-memo";
import type { Fight, InitiativeSlot } from "../../records/fight";
import { rowOf } from "../../records/lookup";
import { type Combatant, combatantsIn } from "../core/combatant";
import type { Play } from "../core/play";
import type { State } from "../core/state";
import { isLeftOver } from "./beaten";
import { reviseConditions } from "./conditions";
import { amendFight, placeOf, slotsByToken, turnOrderOf } from "./fight";

function isFighter(each: Combatant): boolean {
  const { token, status } = each;
  return token.presence !== "staged" && !token.bystander && status.posture !== "dead" && !isLeftOver(each);
}

export function fightersIn(state: State, encounter: string): Combatant[] {
  return combatantsIn(state, encounter).filter(isFighter);
}

const inOrder = new RecentMemo<boolean>();

/** Whether the fighters are just those who have a place, as they are after nearly every command. */
export function isOrderCurrent(state: State, fight: Fight): boolean {
  const cast = combatantsIn(state, fight.id);
  const { id, places } = fight;
  return inOrder.get(id, cast, places) ?? inOrder.keep(areAllPlaced(cast, fight), id, cast, places);
}

function areAllPlaced(cast: readonly Combatant[], fight: Fight): boolean {
  const slots = slotsByToken(fight);
  let fighters = 0;
  for (const each of cast) {
    if (!isFighter(each)) continue;
    if (!slots.has(each.id)) return false;
    fighters += 1;
  }
  return fighters === slots.size;
}

/** Whoever comes in after the round has gone past their place waits for the next. */
function withLatecomers(fight: Fight, arrivals: InitiativeSlot[]): Fight["turns"] {
  const { turns } = fight;
  const late = arrivals.filter(({ rank }) => rank > (fight.rank ?? Infinity));
  return { ...turns, ...Object.fromEntries(late.map(({ token }) => [token, "ended"])) };
}

/** Gives a place to each fighter who has none: their old one, if they are coming back. */
export function admitNewcomers(play: Play, encounter: string): boolean {
  const fight = rowOf(play.state, "fights", encounter);
  const unplaced = fightersIn(play.state, encounter).filter(({ id }) => !placeOf(fight, id));
  if (unplaced.length === 0) return false;

  const { vacated = [] } = fight;
  const resumed = vacated.filter(({ token }) => unplaced.some(({ id }) => id === token));
  const newcomers = unplaced.filter(({ id }) => !resumed.some(({ token }) => token === id));
  const known = { ...fight, places: [...fight.places, ...vacated] };
  const fresh = newcomers.length > 0 ? turnOrderOf(play.state).place(play, newcomers, known) : [];
  amendFight(play, encounter, {
    places: [...fight.places, ...resumed, ...fresh],
    vacated: vacated.filter((place) => !resumed.includes(place)),
    turns: withLatecomers(fight, [...resumed, ...fresh]),
  });
  return true;
}

/** Takes out of the order whoever is dead, staged, standing by or gone. */
export function dismissLeavers(play: Play, encounter: string): boolean {
  const fight = rowOf(play.state, "fights", encounter);
  if (isOrderCurrent(play.state, fight)) return false;
  const fighters = new Set(fightersIn(play.state, encounter).map(({ id }) => id));
  const left = fight.places.filter(({ token }) => !fighters.has(token));
  if (left.length === 0) return false;
  amendFight(play, encounter, {
    places: fight.places.filter(({ token }) => fighters.has(token)),
    vacated: [...(fight.vacated ?? []), ...left].filter(({ token }) => play.state.tokens.has(token)),
    acting: fight.acting.filter((token) => fighters.has(token)),
    declarations: fight.declarations.filter(({ token }) => fighters.has(token)),
  });

  // Their turns will not come up again, so whatever waits for one would never end.
  const leavers = new Set(left.map(({ token }) => token));
  const gone = new Set(left.map(({ token }) => play.state.tokens.get(token)?.character));
  reviseConditions(play, (condition, bearer) => {
    const stranded = condition.clock ? leavers.has(condition.clock) : gone.has(bearer.id);
    return stranded && condition.expires.includes("turn") ? undefined : condition;
  });
  return true;
}
