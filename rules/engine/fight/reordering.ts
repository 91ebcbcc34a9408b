import { Refusal } from "../../basics/refusal";
import type { Fight, InitiativeSlot } from "../../records/fight";
import { rowOf } from "../../records/lookup";
import type { Play } from "../core/play";
import type { State } from "../core/state";
import { amendFight, placeOf, turnOrderOf, turnsOf } from "./fight";
import { carryOn } from "./turns";

/** The ranks that the GM can move someone to, first to last. Sides and seats have none. */
export function ranksOpenTo(state: State, fight: Fight): number[] {
  const { counts, eachRound } = turnOrderOf(state);
  return (counts ?? (eachRound ? [] : turnsOf(fight))).map(({ rank }) => rank);
}

/** Just past whoever has this rank, seen from where the mover is now, and with their number. */
function placePast(
  fight: Fight,
  from: InitiativeSlot,
  rank: number,
): Omit<InitiativeSlot, "token"> | undefined {
  const turns = turnsOf({ ...fight, places: [...fight.places, ...(fight.vacated ?? [])] });
  const step = rank > from.rank ? -1 : 1;
  const index = turns.findIndex((turn) => turn.rank === rank);
  const passed = turns[index];
  const beyond = turns[index + step]?.rank ?? rank - step / 2;
  return passed && { rank: (rank + beyond) / 2, label: passed.label };
}

/** Whether anything has been done yet by those whose turn it is. */
function isUnderWay(state: State, fight: Fight): boolean {
  const hasBegun = (token: string) => Object.values(rowOf(state, "tokens", token).spent).some(Boolean);
  return fight.acting.some(hasBegun) || fight.held.length > 0 || fight.shifts !== undefined;
}

/** A turn that has been had is not had again, and one that has not is not lost. */
export function moveInOrder(play: Play, fight: Fight, token: string, rank: number): void {
  const from = placeOf(fight, token);
  if (!from || !ranksOpenTo(play.state, fight).includes(rank))
    throw new Refusal("The turn order has no such place.");
  if (rank === from.rank) return;
  const count = turnOrderOf(play.state).counts?.find((each) => each.rank === rank);
  const to = { ...from, ...(count ?? placePast(fight, from, rank)) };
  const places = fight.places.map((place) => (place === from ? to : place));
  const stillActing = isUnderWay(play.state, fight) ? fight.acting.filter((id) => id !== token) : [];
  amendFight(play, fight.id, {
    places,
    acting: stillActing,
    ...(stillActing.length === 0 && { rank: undefined }),
  });
  carryOn(play, fight.id);
}
