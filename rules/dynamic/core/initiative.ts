import { type RollingGroup, rollingGroups } from "../../engine/fight/turn-order";
import { signed } from "../../engine/play/dice";
import type { Play } from "../../engine/play/play";
import type { DynamicRule } from "../rule";
import { statBonus } from "../sheet/numbers";
import { D20 } from "./checks";

const FOES_FIRST = 0.5;
/** Parts ranks that would tie, without ever adding up to `FOES_FIRST`. */
const NUDGE = 2 ** -16;

function rollInitiative(play: Play, { name, leader, members }: RollingGroup): number {
  const bonus = statBonus(play.state, leader.character, "perception");
  const total = play.roll(D20, `${name}: initiative, Perception ${signed(bonus)}`, leader.side).total + bonus;
  play.log({ text: `${name} has initiative ${total}.`, tokens: members.map(({ id }) => id) });
  return total;
}

export const initiative: DynamicRule = {
  id: "initiative",
  title: "Initiative",
  group: "Turn order",
  explanation: "Everyone rolls Perception once, and turns go from the highest down.",
  rulings: ["Foes go first on a tie. Whoever joins later rolls on arriving."],
  ours: "Foes placed as a group share one roll, and go one after another.",
  turnOrder: {
    place(play, newcomers, fight) {
      const taken = new Set(fight.places.map(({ rank }) => rank));
      return rollingGroups(newcomers).flatMap((group) => {
        const total = rollInitiative(play, group);
        return group.members.map(({ id, side }) => {
          let rank = side === "party" ? total : total + FOES_FIRST;
          while (taken.has(rank)) rank -= NUDGE;
          taken.add(rank);
          return { token: id, rank, label: String(total) };
        });
      });
    },
  },
};
