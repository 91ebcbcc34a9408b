import { type RollingGroup, rollingGroups } from "../fight/turn-order";
import { dice, signed } from "../play/dice";
import type { Play } from "../play/play";
import type { Rule } from "../rules/rule";

function rollCount(play: Play, { name, leader, members }: RollingGroup): number {
  const { agility } = leader.status;
  const { total } = play.roll(dice(1, 6), `${name}: initiative, Agility ${signed(agility)}`, leader.side);
  const count = Math.min(6, Math.max(1, total + agility));
  play.log({ text: `${name} acts on ${count}.`, tokens: members.map(({ id }) => id) });
  return count;
}

export const countdownTurns: Rule = {
  id: "countdown-turns",
  title: "Countdown",
  group: "Turn order",
  explanation: "Everyone rolls d6 + Agility each round, and the GM counts down from 6.",
  rulings: [
    "Each player character rolls, and the GM rolls once for each group of foes. A result is held between 1 and 6.",
    "All on one count act at once. What they do to each other takes hold when the count ends, so both may fall.",
  ],
  turnOrder: {
    eachRound: true,
    simultaneous: true,
    place(play, newcomers, fight) {
      return rollingGroups(newcomers).flatMap((group) => {
        const fellow = fight.places.find(({ token }) => play.state.tokens.get(token)?.group === group.id);
        const rank = fellow?.rank ?? rollCount(play, group);
        return group.members.map(({ id }) => ({ token: id, rank, label: `On ${rank}` }));
      });
    },
  },
};
