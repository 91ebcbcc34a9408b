import { boardOf } from "../fight/board";
import { type Combatant, combatantOf, isOut } from "../fight/combatant";
import { fightOf, turnObjection } from "../fight/fight";
import { Refusal } from "../play/refusal";
import type { State } from "../records/state";
import { rulesOn } from "../rules/rules-on";
import type { Action, Intent, Plan } from "./action";

export interface Offer {
  action: Action;
  cost: number;
  /** Why it cannot be taken now. */
  barred?: string;
}

export interface Proposal extends Plan {
  action: Action;
  actor: Combatant;
  target: Combatant;
  cost: number;
}

export function actionsOn(state: State): Action[] {
  return rulesOn(state).flatMap((rule) => rule.actions ?? []);
}

export function actionNamed(state: State, id: string): Action {
  const action = actionsOn(state).find((each) => each.id === id);
  if (!action) throw new Refusal("That action’s rule is switched off.");
  return action;
}

export function actionsLeft({ status, token }: Combatant): number {
  return Math.max(0, status.actions - token.spent.actions);
}

function costObjection(actor: Combatant, cost: number): string | undefined {
  const left = actionsLeft(actor);
  if (cost <= left) return undefined;
  return left === 0
    ? `${actor.name} has no action left.`
    : `That takes ${cost} actions; ${actor.name} has ${left}.`;
}

function whyBarred(state: State, actor: Combatant, action: Action, cost: number): string | undefined {
  if (actor.token.presence === "staged") return `${actor.name} is not in play yet.`;
  if (isOut(actor)) return `${actor.name} is ${actor.status.posture}.`;
  const takesTurns = fightOf(state, actor) && !action.reaction;
  const economy = takesTurns ? (turnObjection(state, actor) ?? costObjection(actor, cost)) : undefined;
  return economy ?? action.barred?.(state, actor);
}

/** What this combatant's action bar holds. */
export function offersFor(state: State, actor: Combatant): Offer[] {
  return actionsOn(state)
    .filter((action) => action.suits?.(state, actor) ?? true)
    .map((action) => {
      const cost = action.costFor?.(state, actor) ?? action.cost;
      return { action, cost, barred: whyBarred(state, actor, action, cost) };
    });
}

/** The action's plan, with the first of all the objections to it. */
export function propose(state: State, intent: Intent): Proposal {
  const action = actionNamed(state, intent.action);
  const actor = combatantOf(state, intent.actor);
  if (action.suits?.(state, actor) === false)
    throw new Refusal(`${action.title} is not open to ${actor.name}.`);
  if (action.target && !intent.target) throw new Refusal(`${action.title} needs a target.`);
  const target = action.target && intent.target ? combatantOf(state, intent.target) : actor;
  if (target.token.encounter !== actor.token.encounter)
    throw new Refusal(`${target.name} is on another map.`);
  if (action.target === "foe" && target.id === actor.id)
    throw new Refusal("Pick someone else as the target.");

  const plan = action.plan({ state, board: boardOf(state, actor.token.encounter), intent, actor, target });
  const cost = plan.cost ?? action.costFor?.(state, actor) ?? action.cost;
  const objections = [
    whyBarred(state, actor, action, cost),
    target.token.presence === "staged" ? `${target.name} is not in play yet.` : undefined,
    ...rulesOn(state).map((rule) => rule.objection?.(state, intent, cost)),
    plan.objection,
  ];
  return { ...plan, action, actor, target, cost, objection: objections.find(Boolean) };
}
