import { memoByIdentity } from "../../basics/memo-by-identity";
import { Refusal } from "../../basics/refusal";
import { type Action, type Intent, intentSchema, type Plan } from "../core/action";
import { type Combatant, combatantOf, isOut } from "../core/combatant";
import { firstAnswer, rulesWith } from "../core/rules-on";
import type { State } from "../core/state";
import { featureActionsOf, grantedActionsOf, stuntAction } from "../features/actions";
import { reshapedFeatures, reshapingPastSilence } from "../features/reshaping";
import { tagsOfFeature } from "../features/use";
import { boardOf } from "../fight/board";
import { fightOf, turnObjection } from "../fight/fight";
import { asSeenBy } from "../fight/one-count";
import { hasKnack, preventedBy } from "../passives/passives";

export interface Offer {
  action: Action;
  cost: number;
  /** Why it cannot be taken now. */
  barred?: string;
}

export interface Proposal extends Plan {
  /** With all that was declared filled in. */
  intent: Intent;
  action: Action;
  actor: Combatant;
  target: Combatant;
  cost: number;
}

const cachedActions = memoByIdentity<Action[]>();

function actionsOf(state: State, actor: Combatant): Action[] {
  const own = cachedActions(reshapedFeatures(state, actor), [state.campaign], () => [
    ...rulesWith(state, "actions").flatMap(({ actions }) => actions),
    ...featureActionsOf(state, actor),
  ]);
  const granted = grantedActionsOf(actor);
  return granted.length === 0 ? own : [...own, ...granted];
}

type Naming = Pick<Intent, "actor" | "action" | "stunt">;

/** None, if its rule is switched off or its feature is gone. */
export function findAction(state: State, { actor, action, stunt }: Naming): Action | undefined {
  if (stunt) return stuntAction(stunt);
  return actionsOf(state, combatantOf(state, actor)).find(({ id }) => id === action);
}

export function actionOf(state: State, intent: Naming): Action {
  const action = findAction(state, intent);
  if (!action) throw new Refusal("That action is no longer on offer.");
  return action;
}

export function aimsAtCreature({ target }: Action): boolean {
  return target === "foe" || target === "ally";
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

function whyPrevented(state: State, actor: Combatant, { id, reaction, feature }: Action): string | undefined {
  const cause = preventedBy({ state, self: actor, tags: feature && tagsOfFeature(feature) }, [
    reaction ? "reaction" : "action",
    id,
    feature?.kind ?? id,
    ...(feature?.activity?.cost === "bonus" ? ["bonus"] : []),
  ]);
  if (!cause) return undefined;
  if (
    feature &&
    reshapingPastSilence(state, actor, feature) &&
    !preventedBy({ state, self: actor }, [reaction ? "reaction" : "action"])
  )
    return undefined;
  const isCondition = actor.character.conditions.some(({ label }) => label === cause);
  return isCondition ? `${actor.name} is ${cause.toLowerCase()}.` : `${cause}: ${actor.name} cannot do that.`;
}

function whyBarred(state: State, actor: Combatant, action: Action, cost: number): string | undefined {
  if (actor.token.presence === "staged") return `${actor.name} is not in play yet.`;
  if (action.anytime && cost === 0) return action.barred?.(state, actor);
  if (isOut(actor)) return `${actor.name} is ${actor.status.posture}.`;
  const takesTurns = fightOf(state, actor) && !action.reaction;
  const economy = takesTurns ? (turnObjection(state, actor) ?? costObjection(actor, cost)) : undefined;
  const byRule = () => firstAnswer(rulesWith(state, "bars"), (rule) => rule.bars(state, actor, action));
  return economy ?? whyPrevented(state, actor, action) ?? action.barred?.(state, actor) ?? byRule();
}

/** All that this combatant could do, or all that serves one end. */
export function offersFor(campaign: State, combatant: Combatant, end?: Action["serves"]): Offer[] {
  const state = asSeenBy(campaign, combatant);
  const actor = state === campaign ? combatant : combatantOf(state, combatant.id);
  return actionsOf(state, actor)
    .filter((action) => (!end || action.serves === end) && (action.suits?.(state, actor) ?? true))
    .map((action) => {
      const cost = action.costFor?.(state, actor) ?? action.cost;
      return { action, cost, barred: whyBarred(state, actor, action, cost) };
    });
}

/** What one action would cost this combatant now, or nothing if it cannot take it. */
export function costIfOpen(campaign: State, combatant: Combatant, id: string): number | undefined {
  const state = asSeenBy(campaign, combatant);
  const actor = state === campaign ? combatant : combatantOf(state, combatant.id);
  const action = actionsOf(state, actor).find((each) => each.id === id);
  if (!action || action.suits?.(state, actor) === false) return undefined;
  const cost = action.costFor?.(state, actor) ?? action.cost;
  return whyBarred(state, actor, action, cost) ? undefined : cost;
}

/** A feature's own aim sees to this, and whoever pulls a friend out of an ooze must reach into it. */
function whyBeyondReach(
  state: State,
  action: Action,
  actor: Combatant,
  target: Combatant,
): string | undefined {
  if (action.feature || action.serves === "rousing" || target.id === actor.id) return undefined;
  const isAway = hasKnack({ state, self: target, target: actor }, "out-of-reach");
  return isAway ? `${target.name} is beyond all reach.` : undefined;
}

/** Once declarations are locked, whatever the intent leaves open is as it was declared. */
function asDeclared(state: State, intent: Intent): Intent {
  const fight = fightOf(state, combatantOf(state, intent.actor));
  const declared = fight?.declarations.find(({ token }) => token === intent.actor);
  if (fight?.stage !== "act" || declared?.action !== intent.action) return intent;
  const { choices, area } = intentSchema.parse({ ...intent, choices: {}, ...declared.card });
  return { ...intent, choices: { ...choices, ...intent.choices }, area: intent.area ?? area };
}

/** The action's plan, with the objections to it. */
export function propose(campaign: State, given: Intent, unwatched = false): Proposal {
  const intent = asDeclared(campaign, given);
  const state = asSeenBy(campaign, combatantOf(campaign, intent.actor));
  const action = actionOf(state, intent);
  const actor = combatantOf(state, intent.actor);
  if (action.suits?.(state, actor) === false)
    throw new Refusal(`${action.title} is not open to ${actor.name}.`);
  if (aimsAtCreature(action) && !intent.target) throw new Refusal(`${action.title} needs a target.`);
  const target = aimsAtCreature(action) && intent.target ? combatantOf(state, intent.target) : actor;
  if (target.token.encounter !== actor.token.encounter)
    throw new Refusal(`${target.name} is on another map.`);
  if (action.target === "foe" && target.id === actor.id)
    throw new Refusal("Pick someone else as the target.");

  const board = boardOf(state, actor.token.encounter);
  const plan = action.plan({ state, board, intent, actor, target, unwatched });
  const cost = plan.cost ?? action.costFor?.(state, actor) ?? action.cost;
  const objections = [
    whyBarred(state, actor, action, cost),
    target.token.presence === "staged" ? `${target.name} is not in play yet.` : undefined,
    whyBeyondReach(state, action, actor, target),
    ...rulesWith(state, "objection").map((rule) => rule.objection(state, intent, cost)),
  ];
  // The plan's own is always said, or forcing a turn would also force a blow that is out of reach.
  const said = new Set([objections.find(Boolean), plan.objection]);
  const objection = [...said].filter(Boolean).join(" ") || undefined;
  return { intent, action, actor, target, ...plan, cost, objection };
}
