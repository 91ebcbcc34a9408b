import { offersFor } from "../../engine/actions/offers";
import { type Combatant, combatantOf, isOut } from "../../engine/core/combatant";
import { isHeldBy } from "../../engine/fight/conditions";
import { bystanderAt, distance, FEET_PER_CELL, type Figure } from "../../geometry";
import { rowsIn } from "../../records/lookup";
import { intentOf } from "../intent";
import { ownBearing } from "./bearings";
import { discounted, placesBeside } from "./places";
import { type Candidate, CLOSING, stateAfterWalk } from "./step";
import type { TurnContext } from "./turn-context";

export const RECOVERING = 2;

export const isHeld = ({ character }: Combatant) =>
  character.conditions.some(
    (each) => each.escape || each.hold || (each.about && each.moveLimit !== undefined),
  );

/** Whether what holds it keeps it from a foe, or spoils its attacks. */
function isHampered(context: TurnContext): boolean {
  const [foe] = context.foes();
  if (!foe || context.feetTo(foe) > Math.max(context.actor.status.reach, context.actor.status.range))
    return true;
  return ownBearing(context, foe, false).shift < 0;
}

/** Whether a struggle would take its whole turn, against a foe who takes hold anew with each hit. */
function isFutile({ actor, kind }: TurnContext, cost: number): boolean {
  const holds = actor.character.conditions.filter(({ hold, origin }) => hold && origin);
  // A hold that does harm of its own, as an ooze's does, is worth any turn to get out of.
  const isHarmless = holds.some((each) => each.escape) && !holds.some(({ triggers }) => triggers);
  return isHarmless && cost >= kind.status().actions;
}

/** Standing up comes before anything else, and so does breaking free where the hold matters and that is not futile. */
export function recoveries(context: TurnContext): Candidate[] {
  const { actor } = context;

  const isStuck = actor.status.speed === 0 || isHeld(actor);
  if (actor.status.posture !== "prone" && !(isStuck && isHampered(context))) return [];
  return context.offers("recovery").map(({ action, cost }) => ({
    actor: actor.id,
    intent: intentOf(actor.id, action.id),
    purpose: action.title,
    score: isFutile(context, cost) ? CLOSING : RECOVERING - cost / 10,
  }));
}

/** One whose jaws are full of the fallen lets go, to bite those who still fight. */
export function releasing(context: TurnContext): Candidate[] {
  const { actor, living, temperament } = context;
  const held = living.filter((each) => isHeldBy(each, actor.id));
  if (held.length === 0 || !held.every(isOut) || temperament.finishesFallen || actor.token.height > 0)
    return [];
  return context.offers("releasing").map(({ action }) => ({
    actor: actor.id,
    intent: intentOf(actor.id, action.id),
    purpose: action.title,
    score: RECOVERING,
  }));
}

/** Its own weapon is worth fetching if it is much the weaker without. */
export function rearming(context: TurnContext): Candidate[] {
  const { actor, state, values } = context;
  if (state.items.size === 0) return [];
  const own = rowsIn(state.items, actor.token.encounter).filter(({ owner }) => owner === actor.character.id);
  const [foe] = own.length > 0 && context.actions > 0 ? context.sought() : [];
  if (!foe) return [];
  const { closes } = ownBearing(context, foe, false);
  const ways = values
    .matchup(actor, foe)
    .attacks()
    .filter(({ action }) => action.id === state.game.attackAction);
  const bestOf = (some: typeof ways) => Math.max(0, ...some.map((way) => way.worth(actor, foe)));
  const loss =
    bestOf(ways) - bestOf(ways.filter(({ picks }) => !picks.some((pick) => closes.includes(pick))));
  if (loss <= bestOf(ways) / 3) return [];
  const placesFor = (spot: Figure) =>
    distance(context.board, actor.figure, spot) <= FEET_PER_CELL
      ? [context.here]
      : placesBeside(context, spot, FEET_PER_CELL);
  return own.flatMap(({ id, at, name }) =>
    placesFor(bystanderAt(at)).flatMap((place): Candidate[] => {
      const to = place.feet > 0 ? place.figure.at : undefined;
      if (distance(context.board, place.figure, bystanderAt(at)) > FEET_PER_CELL) return [];
      const after = stateAfterWalk(state, { actor: actor.id, to });
      const [offer] = offersFor(after, combatantOf(after, actor.id), "rearming");
      if (!offer || offer.barred || context.actionsAfter(place.feet) < offer.cost) return [];
      const intent = intentOf(actor.id, offer.action.id, { choices: { item: id } });
      return [
        {
          actor: actor.id,
          to,
          intent,
          purpose: `Pick up the ${name.toLowerCase()}`,
          score: discounted(context, 3 * loss, place),
        },
      ];
    }),
  );
}
