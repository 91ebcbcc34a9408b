// The GM's picks on a card: its action, its targets and its place.
import { aimsAtCreature } from "../../../../rules/engine/actions/offers";
import {
  bestAimOf,
  candidatesFor,
  likelyTarget,
  placeAreaOn,
} from "../../../../rules/engine/actions/targets";
import { intentSchema } from "../../../../rules/engine/core/action";
import { areFoes, type Point } from "../../../../rules/geometry";
import type { Card, Draft } from "./card-state";
import { carryOut } from "./sending";

/** Picks an action, with anything that is already set for it. One with nothing to set, such as a stance, is taken at once. */
export function arm(card: Card, action: string, preset: Draft = {}): void {
  const inMind = card.target.peek();
  card.draft.value = { action, ...preset };
  const [picked, actor] = [card.action.peek(), card.actor.peek()];
  if (!picked || !actor) return;
  if (!picked.target && hasNothingToSet(card)) void carryOut(card);
  if (!aimsAtCreature(picked) || "target" in preset) return;
  const isKept = inMind && areFoes(actor, inMind) === (picked.target === "foe");
  const intent = intentSchema.parse({ ...card.draft.peek(), actor: actor.id });
  card.amend({
    target: isKept ? inMind.id : likelyTarget(card.store.state.peek(), picked, actor, intent),
  });
}

export function pickTarget(card: Card, id: string): void {
  aimAt(card, id);
  if (card.isDeclaring.peek() && hasNothingToSet(card)) void carryOut(card);
}

/** Ticks or unticks one of the plan's parts. A feature that takes only so many lets go of the last. */
export function tick(card: Card, id: string, isTaken: boolean): void {
  const { parts = [], action, area } = card.proposal.peek() ?? {};
  const others = parts
    .filter(({ included, target }) => included && target.id !== id)
    .map(({ target }) => target.id);
  const taken = isTaken ? [id, ...others] : others;
  card.amend({ spared: parts.map(({ target }) => target.id).filter((each) => !taken.includes(each)) });
  if (action && aimsAtCreature(action) && !area) card.amend({ group: taken });
}

/** Lays the template down, as aimed from this point of the map. A wall takes one click to start and one to turn. */
export function pickPlace(card: Card, point: Point): void {
  const placed = card.placementAt(point);
  const startsWall = card.aimsWall.peek() && !card.isTurningWall.peek();
  const [turning, area] = startsWall ? [placed, undefined] : [undefined, placed];
  card.amend({ turning, area, spared: undefined });
}

/** Makes a preview ready where it stands, or else aims at the nearest, or an area where it does most. */
export function settleAim(card: Card): void {
  const { target, area } = card.intent.peek() ?? {};
  if (target || area) card.amend({ target, area, turning: undefined });
  else if (card.aimsAtArea.peek()) layBest(card);
  else cycleTarget(card, 1);
}

export function cycleTarget(card: Card, by: 1 | -1): boolean {
  const [state, action, actor] = [card.store.state.peek(), card.action.peek(), card.actor.peek()];
  if (!action?.target || !actor) return false;
  const candidates = candidatesFor(state, action, actor);
  const index = candidates.findIndex(({ id }) => id === card.pickedTarget.peek()?.id);
  const next = candidates.at(index < 0 ? 0 : (index + by) % candidates.length);
  if (next) aimAt(card, next.id);
  if (next && card.aimsAtArea.peek()) card.amend({ area: placeAreaOn(state, action, actor, next) });
  return true;
}

function layBest(card: Card): void {
  const [state, action, actor] = [card.store.state.peek(), card.action.peek(), card.actor.peek()];
  if (!action || !actor) return;
  const foe = bestAimOf(state, action, actor, intentSchema.parse({ ...card.draft.peek(), actor: actor.id }));
  if (!foe) return;
  aimAt(card, foe.id);
  card.amend({ area: placeAreaOn(state, action, actor, foe) });
}

function aimAt(card: Card, target: string): void {
  // Overrides were rulings on the line to another target.
  card.amend({ target, switches: {}, turning: undefined });
  if (card.action.peek()?.feature) card.amend({ group: undefined, spared: undefined });
}

function hasNothingToSet(card: Card): boolean {
  const plan = card.proposal.peek();
  if (!plan || plan.parts || card.draft.peek().stunt) return false;
  if (plan.choices?.some(({ options }) => !options || options.length > 1)) return false;
  return card.isDeclaring.peek() || (!plan.check && !plan.objection);
}
