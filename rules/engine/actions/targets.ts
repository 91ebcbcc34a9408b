import { Refusal } from "../../basics/refusal";
import { type Area, aimArea, areFoes, distance, middleOf, type Point } from "../../geometry";
import type { Action, Intent } from "../core/action";
import { type Combatant, combatantsIn, isOut } from "../core/combatant";
import type { State } from "../core/state";
import { sum } from "../dice/dice";
import { areaFor, raisesDead } from "../features/aim";
import { boardOf } from "../fight/board";
import { type Proposal, propose } from "./offers";

const FARTHER_THAN_ANY = 1e6;
const MOST_AIMS = 12;

export function tryProposing(state: State, intent: Intent, unwatched = false): Proposal | undefined {
  try {
    return propose(state, intent, unwatched);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Those whom the action suits as targets, the nearest first. */
export function candidatesFor(
  state: State,
  { target: wanted, feature }: Action,
  from: Combatant,
): Combatant[] {
  const { encounter } = from.token;
  const atFoes = wanted !== "ally";
  const atDead = raisesDead(feature?.activity);
  const suits = (other: Combatant) =>
    other.token.presence !== "staged" &&
    (other.status.posture === "dead") === atDead &&
    areFoes(from, other) === atFoes;
  const remoteness = (other: Combatant) =>
    distance(boardOf(state, encounter), from.figure, other.figure) +
    (atFoes && isOut(other) ? FARTHER_THAN_ANY : 0);
  return combatantsIn(state, encounter)
    .filter(suits)
    .sort((a, b) => remoteness(a) - remoteness(b));
}

/** A potion is for its user, and a feature for the only foe that it reaches. */
export function likelyTarget(
  state: State,
  action: Action,
  actor: Combatant,
  intent: Intent,
): string | undefined {
  if (!action.feature) return undefined;
  if (action.target === "ally") return action.feature.kind === "item" ? actor.id : undefined;
  const reached = candidatesFor(state, action, actor)
    .slice(0, 2)
    .filter((foe) => !isOut(foe) && !tryProposing(state, { ...intent, target: foe.id })?.objection);
  return reached.length === 1 ? reached[0]?.id : undefined;
}

export function areaOfAction({ feature }: Action): Area | undefined {
  return areaFor(feature?.activity);
}

export function placeArea(state: State, action: Action, user: Combatant, point: Point): Intent["area"] {
  const area = areaOfAction(action);
  return area && aimArea(boardOf(state, user.token.encounter), area, user.figure, point);
}

export function placeAreaOn(
  state: State,
  action: Action,
  user: Combatant,
  victim: Combatant,
): Intent["area"] {
  const { grid } = boardOf(state, user.token.encounter).terrain;
  return placeArea(state, action, user, middleOf(grid, victim.figure));
}

/** Of the nearest few foes, the one at whom the area catches the most foes and the fewest friends. */
export function bestAimOf(
  state: State,
  action: Action,
  user: Combatant,
  intent: Intent,
): Combatant | undefined {
  function worthAt(foe: Combatant): number {
    const plan = tryProposing(state, { ...intent, area: placeAreaOn(state, action, user, foe) });
    if (!plan || plan.objection) return -Infinity;
    const caught = (plan.parts ?? []).filter(({ included, target }) => included && !isOut(target));
    return sum(caught.map(({ target }) => (areFoes(user, target) ? 1 : -2)));
  }
  const foes = candidatesFor(state, action, user).slice(0, MOST_AIMS);
  const worths = foes.map(worthAt);
  return foes[worths.indexOf(Math.max(...worths))];
}
