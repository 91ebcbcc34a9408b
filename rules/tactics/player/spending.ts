/** Whether an option can be used, and what is left of its worth once it is paid for. */
import { getOrCreate } from "../../basics/get-or-create";
import { type Combatant, isOut } from "../../engine/core/combatant";
import { sum } from "../../engine/dice/dice";
import { isImmuneTo } from "../../engine/features/save-and-check-steps";
import { isOutOfReach, useOf } from "../../engine/features/use";
import { meets } from "../../engine/passives/requirements";
import type { Feature } from "../../records/features/feature";
import type { Passive } from "../../records/features/passives";
import type { ActionOption } from "../appraisal/action-option";
import type { TurnContext } from "./turn-context";

/** What an action that is left over is worth, as a share of a whole turn's attacks. */
const SPARE_ACTION = 0.25;

/** Added for what takes no action and betters its attacks, so that it comes before them. */
export const FIRST = 1;

/** A party that stands to lose less than this share of its strength keeps its slots for a harder fight. */
const EASY_FIGHT = 0.2;
const THRIFT_WHEN_EASY = 3;

/** Foes have no later fight to save for. */
const THRIFT_OF_FOES = 0.3;

interface Prospects {
  /** How many rounds its side will need. */
  rounds: number;
  /** The share of its side's strength that this will cost. */
  losses: number;
}

const known = new WeakMap<TurnContext, Prospects>();

export function prospectsOf(context: TurnContext): Prospects {
  return getOrCreate(known, context, () => {
    const { actor, values } = context;
    const foes = context.foes();
    const [nearest = actor] = foes;
    const side = [actor, ...context.friends.filter((each) => !isOut(each))];
    const pace = sum(side.map((each) => values.threat(each, nearest))) * nearest.status.maxHp;
    const rounds = (0.7 * sum(foes.map(({ status }) => status.hp))) / Math.max(1, pace);
    const danger = sum(foes.map((each) => values.threat(each, actor)));
    const strength = sum(side.map(({ status }) => status.hp / status.maxHp));
    return { rounds, losses: (danger * rounds) / Math.max(0.1, strength) };
  });
}

/** It never drops one spell that it keeps up for another. */
export function mayUse(context: TurnContext, way: Pick<ActionOption, "action" | "cost">): boolean {
  const { feature } = way.action;
  const startsAnother = feature?.concentration === true && context.isConcentrating();
  return !startsAnother && context.costOf(way) !== undefined;
}

/** Whether a condition turns this very feature aside, as Shield does Magic Missile. */
function isWardedFrom({ name }: Feature, { character }: Combatant): boolean {
  const wards = (passive: Passive) =>
    passive.kind === "resistance" &&
    passive.effect === "immune" &&
    passive.when?.some((each) => each.kind === "involves" && !each.not && each.any.includes(name));
  return character.conditions.some(({ passives }) => passives?.some(wards));
}

/** Whether the feature works on this one at all. */
export function takes(
  { state, actor }: TurnContext,
  { action }: Pick<ActionOption, "action">,
  target: Combatant,
): boolean {
  const { feature } = action;
  if (!feature) return true;
  return (
    !isImmuneTo({ feature, user: actor }, target) &&
    !isWardedFrom(feature, target) &&
    meets(feature.activity?.only, { state, self: actor, target }) &&
    !isOutOfReach(state, useOf({ name: feature.name, feature }, actor), target)
  );
}

export function netWorth(
  context: TurnContext,
  { price }: Pick<ActionOption, "price">,
  foe: Combatant,
  worth: number,
): number {
  if (price === 0) return worth;
  const { actor, values } = context;
  const thriftOfParty = () => (prospectsOf(context).losses < EASY_FIGHT ? THRIFT_WHEN_EASY : 1);
  const thrift = actor.side === "party" ? thriftOfParty() : THRIFT_OF_FOES;
  return worth - price * thrift * values.threat(actor, foe);
}

export const comesFirst = ({ actions }: TurnContext, way: ActionOption) =>
  way.action.cost === 0 && !way.isAimed && actions > 0 && way.boosts();

/** What the actions that are left after a walk and this option are good for. */
export function spareWorth(context: TurnContext, way: ActionOption, foe: Combatant, feet: number): number {
  const cost = context.costOf(way) ?? 0;
  if (comesFirst(context, way)) return FIRST;
  if (context.kind.status().actions <= 1) return 0;
  const spare = Math.min(2, context.actionsAfter(feet) - cost);
  return spare * SPARE_ACTION * context.values.threat(context.actor, foe);
}
