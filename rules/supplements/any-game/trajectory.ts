import { counted } from "../../basics/words";
import { type Choice, choice } from "../../engine/core/action";
import { type Attack, type Miss, rangeOf } from "../../engine/core/attack";
import { type Combatant, combatantOf } from "../../engine/core/combatant";
import { words } from "../../engine/core/phrase";
import type { Play } from "../../engine/core/play";
import type { Rule } from "../../engine/core/rule";
import { numberSetting } from "../../engine/core/settings";
import { logNews } from "../../engine/core/tell";
import { dice } from "../../engine/dice/dice";
import { optionFor } from "../../engine/dice/questions";
import { centreOf, directionsOf, figureAt, trajectory as lineOfFlight, middleOf } from "../../geometry";

const widestScatter = numberSetting({
  id: "trajectory.scatter",
  label: "Most cells that a missed arc lands off",
  standard: 3,
  min: 1,
  max: 10,
  ours: true,
});

function flightChoice({ intent, missile }: Attack): Choice | undefined {
  if (!missile || missile.band === 0) return undefined;
  const options = [
    { value: "straight", label: "Straight" },
    { value: "arc", label: "Arc", note: "Passes over creatures" },
  ];
  return choice(intent, { id: "flight", label: "Flight", options });
}

function inStraightPath({ attack, missile }: Miss): string[] {
  const { board, actor, target } = attack;
  return lineOfFlight(board, actor.figure, target.figure, rangeOf(missile)).inPath.map(({ id }) => id);
}

function whereArcLands(play: Play, { attack, missile }: Miss): string[] {
  const { board, actor, target } = attack;
  const { grid } = board.terrain;
  const directions = directionsOf(grid);
  const { total } = play.roll(dice(1, directions.length), `${actor.name}: which way the shot strays`, actor);
  const step = directions[total - 1] ?? target.token.facing;
  const cells = Math.min(missile.band + 1, widestScatter.in(play.state));
  const landing = { x: target.token.at.x + step.x * cells, y: target.token.at.y + step.y * cells };
  play.log({
    text: `The shot comes down ${counted(cells, "cell")} off.`,
    tokens: [actor.id, target.id],
    motion: { kind: "arc", from: middleOf(grid, actor.figure), to: centreOf(grid, landing) },
  });
  const underneath = figureAt(board, landing);
  return underneath && underneath.id !== target.id ? [underneath.id] : [];
}

function pickVictim(play: Play, miss: Miss, endangered: Combatant[]): Combatant | undefined {
  const options = [
    { value: "roll", label: "Roll for it", note: "Nearest first" },
    ...endangered.map(optionFor),
    { value: "nobody", label: "Nobody" },
  ];
  const answer = play.choose("The shot flies on. Whom does it hit?", options, "roll");
  return endangered.find((each) => (answer === "roll" ? miss.strikes(each) : each.id === answer));
}

export const trajectory: Rule = {
  id: "trajectory",
  title: "Trajectory",
  group: "Shooting",
  lethal: true,
  explanation: "A shot that misses flies on, and may hit someone else.",
  rulings: [
    "A straight shot endangers every other standing creature on its line, out to the weapon’s range or the first wall. The GM picks a victim, picks nobody, or rolls for it.",
    "Beyond short range a shot may arc over creatures. A missed arc endangers only the cell where it lands.",
  ],
  ours: "Rolling for it is the bare attack dice against each defense, nearest first, with no criticals. A missed arc lands one cell off for each range band, in a random direction.",
  settings: [widestScatter],
  positionHint: () => ({ fact: "stray", label: "In the trajectory of a miss" }),
  attackChoices: (attack) => [flightChoice(attack)].filter((each) => each !== undefined),
  arcs: (attack) => flightChoice(attack)?.value === "arc",
  afterMiss(play, miss) {
    const ids = miss.missile.arc ? whereArcLands(play, miss) : inStraightPath(miss);
    const endangered = ids.map((id) => combatantOf(play.state, id));
    const victim = endangered.length > 0 ? pickVictim(play, miss, endangered) : undefined;
    if (victim) {
      logNews(play, words`A stray shot hits ${victim}`, undefined, {
        moment: { kind: "stray" },
        tokens: [miss.attack.actor.id],
      });
      miss.wound(victim);
    }
    return true;
  },
};
