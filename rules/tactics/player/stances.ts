import { offersFor } from "../../engine/actions/offers";
import { combatantOf } from "../../engine/core/combatant";
import { bystanderAt, distance, FEET_PER_CELL } from "../../geometry";
import { rowsIn } from "../../records/lookup";
import { intentOf } from "../intent";
import { discounted, placesBeside } from "./places";
import { type Candidate, stateAfterWalk } from "./step";
import type { TurnContext } from "./turn-context";

const RECOVERING = 2;

/** A stance that changes less than this is not worth the table's time. */
const LEAST_WORTH = 0.005;

/** Standing up and breaking free come before anything else. */
export function recoveries(context: TurnContext): Candidate[] {
  const { actor } = context;
  const isHeld = actor.character.conditions.some(({ about, moveLimit }) => about && moveLimit !== undefined);
  if (actor.status.posture !== "prone" && !isHeld && actor.status.speed > 0) return [];
  return context
    .offers()
    .filter(({ action }) => action.serves === "recovery")
    .map(({ action, cost }) => ({
      actor: actor.id,
      intent: intentOf(actor.id, action.id),
      purpose: action.title,
      score: RECOVERING - cost / 10,
    }));
}

/** Its own weapon is worth fetching if it is much the weaker without. */
export function rearming(context: TurnContext): Candidate[] {
  const { actor, state, values } = context;
  const own = rowsIn(state.items, actor.token.encounter).filter(({ owner }) => owner === actor.character.id);
  const [foe] = own.length > 0 && context.actions > 0 ? context.sought() : [];
  if (!foe) return [];
  const matchup = values.matchup(actor, foe);
  const now = [FEET_PER_CELL, 2 * FEET_PER_CELL].flatMap((feet) => matchup.attacks(feet).slice(0, 1));
  const loss =
    values.threat(actor, foe) - Math.max(0, ...now.map((way) => way.worthOfWounds(foe.status.maxHp)));
  if (loss < values.threat(actor, foe) / 3) return [];
  return own.flatMap(({ id, at, name }) =>
    placesBeside(context, bystanderAt(at), FEET_PER_CELL).flatMap((place): Candidate[] => {
      const to = place.feet > 0 ? place.figure.at : undefined;
      if (distance(context.board, place.figure, bystanderAt(at)) > FEET_PER_CELL) return [];
      const after = stateAfterWalk(state, { actor: actor.id, to });
      const offer = offersFor(after, combatantOf(after, actor.id)).find(
        ({ action }) => action.serves === "rearming",
      );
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

/** What it can do for its own guard. Only one who has attacked or cannot is offered these, so that no two stall. */
export function stances(context: TurnContext): Candidate[] {
  const { actor, actions } = context;
  const [foe] = context.foes();
  if (!foe || actions === 0 || !context.weights.isResourceful) return [];
  const { reach, speed, range } = foe.status;
  if (context.feetTo(foe) > Math.max(range, reach + speed)) return [];
  const matchup = context.values.matchup(actor, foe);
  const aimed =
    context.survey.cover(actor.figure, foe.figure) === "full" ? [] : matchup.attacks(context.feetTo(foe));
  return [...matchup.stances(), ...aimed.filter(({ isStance }) => isStance)]
    .filter((way) => way.cost > 0 && context.allows(way, 0) && way.worth(foe.status.hp) > LEAST_WORTH)
    .map((way) => {
      const { action, choices } = way;
      const about = action.target === "foe" ? foe.id : undefined;
      return {
        actor: actor.id,
        intent: intentOf(actor.id, action.id, { choices, target: action.target && (about ?? actor.id) }),
        purpose: about ? `${action.title} against` : action.title,
        about,
        score: way.worth(foe.status.hp),
      };
    });
}
