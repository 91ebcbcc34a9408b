import type { Combatant } from "../../engine/core/combatant";
import { fallDice } from "../../engine/fight/falling";
import { cellNumber, directionsOf, FEET_PER_CELL, levelOf } from "../../geometry";
import { plus } from "../../geometry/vector";
import type { Outlook } from "./outlook";
import { type Candidate, CLOSING } from "./step";

const MEAN_OF_A_D6 = 3.5;

/** For one with no way to walk to its goal: over an edge, unless that would likely cost half of its HP. */
export function leapsToward(outlook: Outlook, goal: Combatant): Candidate[] {
  const { actor, state, board } = outlook;
  const level = levelOf(board.terrain, actor.figure);
  if (levelOf(board.terrain, goal.figure) >= level || outlook.prefersRange()) return [];
  const ledge = outlook.walks();
  const beside = [...ledge.values()]
    .filter(({ feet }) => feet < outlook.feet)
    .flatMap(({ cell }) => directionsOf(board.terrain.grid).map((step) => plus(cell, step)));
  const landings = new Map(beside.map((at) => [cellNumber(at), { ...actor.figure, at }]));
  return [...landings].flatMap(([cell, figure]) => {
    const drop = level - levelOf(board.terrain, figure);
    const isBearable = fallDice(state, drop) * MEAN_OF_A_D6 < actor.status.hp / 2;
    if (ledge.has(cell) || drop <= FEET_PER_CELL || !isBearable) return [];
    const score = CLOSING / (1 + outlook.feetTo(goal, figure));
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
