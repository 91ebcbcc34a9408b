import { counted } from "../../basics/words";
import { barOffers } from "../../engine/actions/bar-offers";
import { type Offer, offersFor } from "../../engine/actions/offers";
import type { Action } from "../../engine/core/action";
import type { Combatant } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import type { PlayerKnowledge } from "../tv/player-view";
import { DOOR_ACTION, doorBeside } from "./door-preview";
import type { ActionOffer } from "./phone-view";
import { publicStateOf } from "./public-state";

const MOST_BUTTONS = 3;

/** What can happen to anyone at any time, such as a check or a hazard, is the GM's to call for. */
export function playersOffers(state: State, hero: Combatant): Offer[] {
  return offersFor(state, hero).filter(({ action }) => !action.anytime);
}

/** A stunt is open to anyone, and whether it fits the scene is a ruling. */
export function isStunt({ id, feature }: Action): boolean {
  return feature !== undefined && !id.startsWith("feature:");
}

function groupOf(action: Action): string {
  if (isStunt(action)) return "Stunts";
  return action.feature ? "Your own" : "Actions";
}

function costOf({ action, cost }: Offer): string | undefined {
  if (action.reaction) return "reaction";
  return cost > 1 ? counted(cost, "action") : undefined;
}

export function actionOffers(knowledge: PlayerKnowledge, hero: Combatant): ActionOffer[] {
  const state = publicStateOf(knowledge);
  const offers = playersOffers(state, hero);
  const likely = barOffers(state, hero, offers)
    .filter(({ barred }) => !barred)
    .slice(0, MOST_BUTTONS);
  const actions = [...new Set([...likely, ...offers])].map((offer): ActionOffer => {
    const { action, barred } = offer;
    const { id, title, icon } = action;
    const summary = action.onPaper?.(state, hero) ?? action.summary;
    const isLikely = likely.includes(offer);
    return { id, title, icon, summary, group: groupOf(action), cost: costOf(offer), barred, isLikely };
  });
  const door = doorBeside(knowledge, hero);
  if (!door) return actions;
  const summary = "The nearest door within reach.";
  const isLikely = likely.length < MOST_BUTTONS || !knowledge.view.turn;
  return [
    { id: DOOR_ACTION, title: door.title, icon: "wooden-door", summary, group: "Actions", isLikely },
    ...actions,
  ];
}
