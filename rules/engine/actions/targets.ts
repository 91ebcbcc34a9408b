import { Refusal } from "../../basics/refusal";
import { type Area, aimArea, distance, middleOf, type Point } from "../../geometry";
import { isArea } from "../../records/special";
import type { Action, Intent } from "../core/action";
import { areFoes, type Combatant, combatantsIn, isOut } from "../core/combatant";
import type { State } from "../core/state";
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

/** What a click on a foe proposes: the attack or, for a creature with no weapon, a special that does damage. */
export function usualAttack(state: State, actor: Combatant, offers: readonly Offer[]): Action | undefined {
  const attack = offers.find(({ action }) => action.id === state.game.attackAction)?.action;
  if (attack && !attack.isLastResort?.(state, actor)) return attack;
  const special = actor.character.specials.find(
    ({ aim, uses, outcomes }) =>
      aim === "foe" && uses === "unlimited" && outcomes.some(({ kind }) => kind === "damage"),
  );
  return offers.find(({ action }) => special && action.special === special)?.action ?? attack;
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

/** A potion is for its user, and a special for the only foe that it reaches. */
export function likelyTarget(
  state: State,
  action: Action,
  actor: Combatant,
  intent: Intent,
): string | undefined {
  if (!action.special) return undefined;
  if (action.target === "ally") return action.special.kind === "item" ? actor.id : undefined;
  const reached = candidatesFor(state, action, actor)
    .slice(0, 2)
    .filter((foe) => !isOut(foe) && !tryProposing(state, { ...intent, target: foe.id })?.objection);
  return reached.length === 1 ? reached[0]?.id : undefined;
}

export function areaOfAction({ special }: Action): Area | undefined {
  return special && isArea(special) ? { shape: special.aim, feet: special.size } : undefined;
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
