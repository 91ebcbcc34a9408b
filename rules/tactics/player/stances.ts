import { offersFor } from "../../engine/actions/offers";
import { combatantOf } from "../../engine/core/combatant";
import { bystanderAt, distance, FEET_PER_CELL } from "../../geometry";
import { rowsIn } from "../../records/lookup";
import { intentOf } from "../intent";
import type { Outlook } from "./outlook";
import { discounted, placesBeside } from "./places";
import { type Candidate, stateAfterWalk } from "./step";

const RECOVERING = 2;

/** A stance that changes less than this is not worth the table's time. */
const LEAST_WORTH = 0.005;

/** Standing up and breaking free come before anything else. */
export function recoveries(outlook: Outlook): Candidate[] {
  const { actor } = outlook;
  const isHeld = actor.character.conditions.some(({ about, moveLimit }) => about && moveLimit !== undefined);
  if (actor.status.posture !== "prone" && !isHeld && actor.status.speed > 0) return [];
  return outlook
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
export function rearming(outlook: Outlook): Candidate[] {
  const { actor, state, wits } = outlook;
  const own = rowsIn(state.items, actor.token.encounter).filter(({ owner }) => owner === actor.character.id);
  const [foe] = own.length > 0 && outlook.actions > 0 ? outlook.sought() : [];
  if (!foe) return [];
  const matchup = wits.matchup(actor, foe);
  const now = [FEET_PER_CELL, 2 * FEET_PER_CELL].flatMap((feet) => matchup.attacks(feet).slice(0, 1));
  const loss =
    wits.threat(actor, foe) - Math.max(0, ...now.map((ploy) => ploy.worthOfWounds(foe.status.maxHp)));
  if (loss < wits.threat(actor, foe) / 3) return [];
  return own.flatMap(({ id, at, name }) =>
    placesBeside(outlook, bystanderAt(at), FEET_PER_CELL).flatMap((place): Candidate[] => {
      const to = place.feet > 0 ? place.figure.at : undefined;
      if (distance(outlook.board, place.figure, bystanderAt(at)) > FEET_PER_CELL) return [];
      const after = stateAfterWalk(state, { actor: actor.id, to });
      const offer = offersFor(after, combatantOf(after, actor.id)).find(
        ({ action }) => action.serves === "rearming",
      );
      if (!offer || offer.barred || outlook.actionsAfter(place.feet) < offer.cost) return [];
      const intent = intentOf(actor.id, offer.action.id, { choices: { item: id } });
      return [
        {
          actor: actor.id,
          to,
          intent,
          purpose: `Pick up the ${name.toLowerCase()}`,
          score: discounted(outlook, 3 * loss, place),
        },
      ];
    }),
  );
}

/** What it can do for its own guard. Only one who has attacked or cannot is offered these, so that no two stall. */
export function stances(outlook: Outlook): Candidate[] {
  const { actor, actions } = outlook;
  const [foe] = outlook.foes();
  if (!foe || actions === 0 || !outlook.weights.isResourceful) return [];
  const { reach, speed, range } = foe.status;
  if (outlook.feetTo(foe) > Math.max(range, reach + speed)) return [];
  const matchup = outlook.wits.matchup(actor, foe);
  const aimed =
    outlook.survey.cover(actor.figure, foe.figure) === "full" ? [] : matchup.attacks(outlook.feetTo(foe));
  return [...matchup.stances(), ...aimed.filter(({ isStance }) => isStance)]
    .filter((ploy) => ploy.cost > 0 && outlook.allows(ploy, 0) && ploy.worth(foe.status.hp) > LEAST_WORTH)
    .map((ploy) => {
      const { action, choices } = ploy;
      const about = action.target === "foe" ? foe.id : undefined;
      return {
        actor: actor.id,
        intent: intentOf(actor.id, action.id, { choices, target: action.target && (about ?? actor.id) }),
        purpose: about ? `${action.title} against` : action.title,
        about,
        score: ploy.worth(foe.status.hp),
      };
    });
}
