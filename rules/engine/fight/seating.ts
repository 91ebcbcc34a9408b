import { campaignOf, partyOf } from "../../records/lookup";
import type { Combatant } from "../core/combatant";
import type { State } from "../core/state";

const GM_SEAT = "gm";

/** Every seat, clockwise. Whoever the GM has not seated yet comes last. */
export function seatsOf(state: State): { id: string; label: string }[] {
  const seats = [
    ...partyOf(state).map(({ id, name }) => ({ id, label: name })),
    { id: GM_SEAT, label: "GM" },
  ];
  const { seating } = campaignOf(state);
  const position = (id: string) => (seating.includes(id) ? seating.indexOf(id) : seating.length);
  return seats.sort((a, b) => position(a.id) - position(b.id));
}

export function seatOf({ character }: Combatant): string {
  return character.role === "party" ? character.id : GM_SEAT;
}
