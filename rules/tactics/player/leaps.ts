import type { Combatant } from "../../engine/core/combatant";
import { fallDice } from "../../engine/fight/falling";
import { cellNumber, directionsOf, FEET_PER_CELL, levelOf } from "../../geometry";
import { plus } from "../../geometry/grid/vector";
import { type Candidate, CLOSING } from "./step";
import type { TurnContext } from "./turn-context";

const MEAN_OF_A_D6 = 3.5;

/** For one with no way to walk to its goal: over an edge, unless that would likely cost half of its HP. */
export function leapsToward(context: TurnContext, goal: Combatant): Candidate[] {
  const { actor, state, board } = context;
  const level = levelOf(board.terrain, actor.figure);
  if (levelOf(board.terrain, goal.figure) >= level || context.prefersRange()) return [];
  const ledge = context.walks();
  const beside = [...ledge.values()]
    .filter(({ feet }) => feet < context.feet)
    .flatMap(({ cell }) => directionsOf(board.terrain.grid).map((step) => plus(cell, step)));
  const landings = new Map(beside.map((at) => [cellNumber(at), { ...actor.figure, at }]));
  return [...landings].flatMap(([cell, figure]) => {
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
}
