import { rollInitiative, rollingGroups } from "../../engine/combat/initiative";
import type { Combatant } from "../../engine/core/combatant";
import type { Rule } from "../../engine/core/rule";
import type { State } from "../../engine/core/state";
import { D20, signed } from "../../engine/dice/dice";

const FOES_FIRST = 0.5;
/** Parts ranks that would tie, without ever adding up to `FOES_FIRST`. */
const NUDGE = 2 ** -16;

/** One d20 for the whole fight. The game says what is added to it. */
export const rolledInitiative = (
  stat: string,
  bonusOf: (state: State, roller: Combatant) => number,
): Rule => ({
  id: "initiative",
  title: "Initiative",
  group: "Turn order",
  explanation: `Everyone rolls ${stat} once, and turns go from the highest down.`,
  rulings: ["Foes go first on a tie. Whoever joins later rolls on arriving."],
  ours: "Foes placed as a group share one roll, and go one after another.",
  turnOrder: {
    place(play, newcomers, fight) {
      const taken = new Set(fight.places.map(({ rank }) => rank));
      const groups = rollInitiative(play, rollingGroups(newcomers), {
        dice: D20,
        describe(leader) {
          const bonus = bonusOf(play.state, leader);
          const own = play.state.game.figureOf(leader.character, stat.toLowerCase()) ?? bonus;
          return `${stat} ${signed(own)}${own === bonus ? "" : `, other ${signed(bonus - own)}`}`;
        },
        sheetBonus: (leader) => bonusOf(play.state, leader),
        resultOf: (face, leader) => face + bonusOf(play.state, leader),
        tell: (total) => `has initiative ${total}`,
      });
      return groups.flatMap(({ members, result: total }) => {
        return members.map(({ id, side }) => {
          let rank = side === "party" ? total : total + FOES_FIRST;
          while (taken.has(rank)) rank -= NUDGE;
          taken.add(rank);
          return { token: id, rank, label: String(total) };
        });
      });
    },
  },
});
