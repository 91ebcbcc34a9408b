/**
 * All on one count act at once. What they `inflict` waits in the fight's record until the count ends.
 * Whatever else an action changes is noted there as a shift, and hidden from the others' actions until then.
 */

import { RecentMemo } from "../../basics/recent-memo";
import type { Fight, Shift } from "../../records/fight";
import { applyChanges, type Change } from "../../records/tables";
import type { Combatant } from "../core/combatant";
import type { Play } from "../core/play";
import { rulesWith } from "../core/rules-on";
import type { State } from "../core/state";
import { causeRemains } from "./conditions";
import { holdingEffects } from "./effects";
import { amendFight, turnOrderOf } from "./fight";
import { changesFor, conditionsIn, prevailing, shiftsBetween, stillInPlace, withShifts } from "./shifts";

function isShared(state: State, { acting, held, shifts }: Fight): boolean {
  if (!turnOrderOf(state).simultaneous) return false;
  return acting.length > 1 || held.length > 0 || shifts !== undefined;
}

function shiftsIn(state: State, encounter: string): Shift[] {
  function hasCause(shift: Shift): boolean {
    const { before, after } = conditionsIn(shift);
    return (!before || causeRemains(state, before)) && (!after || causeRemains(state, after));
  }
  const shifts = state.fights.get(encounter)?.shifts ?? [];
  return shifts.length === 0 ? shifts : stillInPlace(state, shifts.filter(hasCause));
}

function changesToViewOf(state: State, { id }: Combatant, shifts: Shift[]): Change[] {
  if (shifts.every(({ by }) => by === id)) return [];
  const undone = shifts.map((shift) => ({ ...shift, after: shift.before }));
  return changesFor(state, [...undone, ...shifts.filter(({ by }) => by === id)]);
}

const views = new RecentMemo<State>();

/** How things stand for this combatant's action: as when the count began, but for walks and its own doings. */
export function asSeenBy(state: State, actor: Combatant): State {
  const { encounter } = actor.token;
  if (!state.fights.get(encounter)?.shifts?.some(({ by }) => by !== actor.id)) return state;
  const known = views.get(actor.id, state);
  if (known) return known;
  const view = applyChanges(state, changesToViewOf(state, actor, shiftsIn(state, encounter)));
  return views.keep(view, actor.id, state);
}

function write(play: Play, changes: readonly Change[]): void {
  for (const { table, id, after } of changes) {
    if (after) play.put(table, [after]);
    else play.remove(table, [id]);
  }
}

/** Runs a part of someone's turn so that, on a shared count, it neither sees nor spoils what the others do. */
export function atOnce(play: Play, actor: Combatant, step: () => void): void {
  const { encounter } = actor.token;
  const fight = play.state.fights.get(encounter);
  if (!fight || play.hypothetical || !isShared(play.state, fight)) {
    step();
    return;
  }
  const earlier = shiftsIn(play.state, encounter);
  write(play, changesToViewOf(play.state, actor, earlier));
  const view = play.state;
  holdingEffects(play, encounter, () => {
    step();
    for (const rule of rulesWith(play.state, "afterCommand")) rule.afterCommand(play, play.state);
  });
  const shifts = withShifts(earlier, shiftsBetween(view, play.state, play.changes, actor.id));
  if (shifts.some(({ by }) => by !== actor.id)) write(play, changesFor(play.state, prevailing(shifts)));
  amendFight(play, encounter, { shifts });
}
