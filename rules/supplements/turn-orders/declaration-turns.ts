import type { Rule } from "../../engine/core/rule";
import { numberSetting } from "../../engine/core/settings";
import { seatOf, seatsOf } from "../../engine/fight/seating";

const grace = numberSetting({
  id: "declaration-turns.grace",
  label: "Seconds to declare",
  standard: 10,
  min: 3,
  max: 120,
});

export const declarationTurns: Rule = {
  id: "declaration-turns",
  title: "Round the table",
  group: "Turn order",
  explanation: "Whoever declares first starts, and turns go clockwise from there, with no dice.",
  rulings: [
    "The GM has one seat, and all the foes act on it.",
    "Each seat has a short grace to declare, shown on both screens. After it the GM may skip that seat, which loses its turn.",
    "Whoever has begun to speak gets to finish.",
  ],
  settings: [grace],
  turnOrder: {
    eachRound: true,
    graceSeconds: grace.in,
    place(play, newcomers, fight) {
      const seats = seatsOf(play.state);
      const positionOf = (seat: string | undefined) =>
        Math.max(
          0,
          seats.findIndex(({ id }) => id === seat),
        );
      return newcomers.map((each) => {
        const position = positionOf(seatOf(each));
        const turnsAfterFirst = (position - positionOf(fight.firstSeat) + seats.length) % seats.length;
        return { token: each.id, rank: -1 - turnsAfterFirst, label: seats[position]?.label ?? "" };
      });
    },
  },
};
