import { Refusal } from "../../basics/refusal";
import { type Area, aimArea, distance, middleOf, type Point } from "../../geometry";
import { flattened } from "../../records/features/nesting";
import type { Action, Intent } from "../core/action";
import { areFoes, type Combatant, combatantsIn, isOut } from "../core/combatant";
import type { State } from "../core/state";
import { areaFor } from "../features/aim";
import { isLimited } from "../features/resources";
import { boardOf } from "../fight/board";
import { type Offer, type Proposal, propose } from "./offers";

const FARTHER_THAN_ANY = 1e6;

export function tryProposing(state: State, intent: Intent): Proposal | undefined {
  try {
    return propose(state, intent);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** What a click on a foe proposes: the attack or, for a creature with no weapon, a feature that does damage. */
export function usualAttack(state: State, actor: Combatant, offers: readonly Offer[]): Action | undefined {
  const attack = offers.find(({ action }) => action.id === state.game.attackAction)?.action;
  if (attack && !attack.isLastResort?.(state, actor)) return attack;
  const feature = actor.character.features.find(
    (each) =>
      each.activity?.aim === "foe" &&
      !isLimited(each) &&
      flattened(each.activity.steps).some(({ kind }) => kind === "damage"),
  );
  return offers.find(({ action }) => feature && action.feature === feature)?.action ?? attack;
}

/** Those whom the action suits as targets, the nearest first. */
export function candidatesFor(state: State, { target: wanted }: Action, from: Combatant): Combatant[] {
  const { encounter } = from.token;
  const atFoes = wanted !== "ally";
  const suits = (other: Combatant) =>
    other.token.presence !== "staged" && other.status.posture !== "dead" && areFoes(from, other) === atFoes;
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
