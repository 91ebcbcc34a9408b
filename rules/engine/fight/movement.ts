import {
  type Cell,
  canStand,
  facingToward,
  feetAshore,
  isInWater,
  middleOf,
  nearestFreeCells,
  sameCell,
} from "../../geometry";
import { rowOf } from "../../records/lookup";
import { type Combatant, combatantOf, isOut } from "../core/combatant";
import { FREE_MOVE } from "../core/condition-ids";
import type { Play } from "../core/play";
import type { State } from "../core/state";
import { boardOf, terrainOf } from "./board";
import { conditionOn } from "./conditions";
import { fightOf, turnObjection } from "./fight";

export interface Allowance {
  feet: number;
  /** What has cut it short. */
  reason?: string;
}

export const STEP_FEET = 5;

/** One who is faster in water has its swimming speed for a move that starts or ends there. */
function swimming(state: State, mover: Combatant, to = mover.token.at): Combatant {
  const { status, token, figure } = mover;
  const speed = status.speeds?.swim ?? 0;
  if (speed <= status.speed || token.height > 0) return mover;
  const terrain = terrainOf(state, token.encounter);
  const swims = isInWater(terrain, figure) || isInWater(terrain, { ...figure, at: to });
  return swims ? { ...mover, status: { ...status, speed } } : mover;
}

/** Why a swimmer may not go this way: each step on land must still be within its speed on land. */
export function whyTooFarAshore(state: State, mover: Combatant, cells: Cell[]): string | undefined {
  if (swimming(state, mover, cells.at(-1)) === mover) return undefined;
  const { figure, name, status } = mover;
  const feet = feetAshore(boardOf(state, mover.token.encounter), figure, cells);
  const isTooFar = feet > Math.max(0, state.game.movementLeft(state, mover));
  return isTooFar ? `${name} has only ${status.speed} ft out of the water.` : undefined;
}

/** How far a combatant may still move this turn, on its way `to` a place if that is known. Out of a fight there is no limit. */
export function allowanceOf(state: State, mover: Combatant, to?: Cell): Allowance | undefined {
  const fight = fightOf(state, mover);
  if (!fight) return undefined;
  if (isOut(mover)) return { feet: 0, reason: `${mover.name} is ${mover.status.posture}.` };
  const notNow = turnObjection(state, mover);
  const upTo = conditionOn(mover, FREE_MOVE)?.details?.upTo;
  if (notNow && upTo) return { feet: Math.max(0, Number(upTo) - mover.token.spent.feet) };
  if (notNow) return { feet: 0, reason: notNow };
  if (fight.stage === "declare") return { feet: 0, reason: "Lock the declarations before anyone moves." };
  const { walking } = mover.status.prevented;
  if (walking) return { feet: 0, reason: `${walking}: ${mover.name} cannot move at will.` };

  let allowance: Allowance = {
    feet: Math.max(0, state.game.movementLeft(state, swimming(state, mover, to))),
  };
  for (const { moveLimit, label } of mover.character.conditions) {
    const feet = Math.max(0, (moveLimit ?? Infinity) - mover.token.spent.feet);
    const limit = moveLimit === 0 ? "no movement" : `${moveLimit} ft at most this turn`;
    if (feet < allowance.feet) allowance = { feet, reason: `${label}: ${limit}.` };
  }
  return allowance;
}

/** How far it may still go this turn, leaving out its swimming speed. */
export function feetOnLand(state: State, mover: Combatant): number | undefined {
  const { status } = mover;
  if (!status.speeds?.swim) return allowanceOf(state, mover)?.feet;
  return allowanceOf(state, { ...mover, status: { ...status, speeds: { ...status.speeds, swim: 0 } } })?.feet;
}

/** How far it may still go this turn to a place in water, if it is faster there. */
export function swimmingFeet(state: State, mover: Combatant): number | undefined {
  const { status, token } = mover;
  const speed = status.speeds?.swim ?? 0;
  if (speed <= status.speed || token.height > 0) return undefined;
  return allowanceOf(state, { ...mover, status: { ...status, speed } })?.feet ?? speed;
}

export function facingTo(state: State, from: Combatant, to: Combatant): Cell {
  const { grid } = rowOf(state, "encounters", from.token.encounter).map;
  const [start, end] = [middleOf(grid, from.figure), middleOf(grid, to.figure)];
  return start.x === end.x && start.y === end.y ? from.token.facing : facingToward(grid, start, end);
}

export function face(play: Play, turner: Combatant, other: Combatant): void {
  const { token } = combatantOf(play.state, turner.id);
  const facing = facingTo(play.state, turner, other);
  if (!sameCell(facing, token.facing)) play.put("tokens", [{ ...token, facing }]);
}

/** The way a token faces after walking this path. */
export function facingAfter(path: readonly Cell[], before: Cell): Cell {
  const [from, to] = path.slice(-2);
  return from && to ? { x: to.x - from.x, y: to.y - from.y } : before;
}

/** Moves a token at no cost and without turning it: a push, a pull, a drag. */
export function displace(play: Play, tokenId: string, to: Cell): void {
  play.put("tokens", [{ ...rowOf(play.state, "tokens", tokenId), at: to }]);
}

/** Puts one who can no longer stand where it is in the nearest place that has room. */
export function stepAside(play: Play, tokenId: string): void {
  const { token, figure } = combatantOf(play.state, tokenId);
  const board = boardOf(play.state, token.encounter);
  if (canStand(board, figure, token.at)) return;
  displace(play, tokenId, nearestFreeCells(board, figure.size, token.at, 1)[0] ?? token.at);
}
