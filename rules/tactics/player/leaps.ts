import type { Combatant } from "../../engine/core/combatant";
import { fallDice } from "../../engine/fight/falling";
import { cellNumber, directionsOf, FEET_PER_CELL, levelOf } from "../../geometry";
import { plus } from "../../geometry/grid/vector";
import { type Candidate, CLOSING } from "./step";
import type { TurnContext } from "./turn-context";

const MEAN_OF_A_D6 = 3.5;

/** For one with no way to walk to its goal: over an edge, unless that would likely cost half of its HP or leave it stuck. */
export function leapsToward(context: TurnContext, goal: Combatant): Candidate[] {
  const { actor, state, board } = context;
  const level = levelOf(board.terrain, actor.figure);
  const isBelow = levelOf(board.terrain, goal.figure) < level;
  // A pit is climbed through only to reach a foe on foot, by one who has found nothing to do from its edge.
  const mayCross = !board.terrain.relief.isLevel && goal.token.height === 0 && context.actions > 0;
  if (!(isBelow || mayCross) || context.prefersRange()) return [];
  const ledge = context.walks();
  const beside = [...ledge.values()]
    .filter(({ feet }) => feet < context.feet)
    .flatMap(({ cell }) => directionsOf(board.terrain.grid).map((step) => plus(cell, step)));
  const landings = new Map(beside.map((at) => [cellNumber(at), { ...actor.figure, at }]));
  const leaps = [...landings].flatMap(([cell, figure]) => {
    const drop = level - levelOf(board.terrain, figure);
    const isBearable = fallDice(state, drop) * MEAN_OF_A_D6 < actor.status.hp / 2;
    if (ledge.has(cell) || drop <= FEET_PER_CELL || !isBearable) return [];
    const score = CLOSING / (1 + context.feetTo(goal, figure));
    return {
      actor: actor.id,
      to: figure.at,
      leaps: true,
      purpose: "Jump down toward",
      about: goal.id,
      score,
    };
  });
  if (isBelow) return leaps;
  const [best] = leaps.sort((a, b) => b.score - a.score);
  return best && context.survey.route({ ...actor.figure, at: best.to }, goal.figure.at) ? [best] : [];
}
