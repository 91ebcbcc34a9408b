import { memoByIdentity } from "../../basics/memo-by-identity";
import { counted } from "../../basics/words";
import { type Offer, offersFor } from "../../engine/actions/offers";
import type { Action } from "../../engine/core/action";
import type { Combatant } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import { usesLeft } from "../../engine/features/resources";
import { effectOf } from "../own-figures";
import type { PlayerKnowledge } from "../tv/player-view";
import { DOOR_ACTION, doorBeside } from "./door-preview";
import { headingOf } from "./hero-features";
import { likelyOffers } from "./likely-offers";
import type { ActionOffer } from "./phone-view";
import { publicStateOf } from "./public-state";

const MOST_BUTTONS = 3;

/** What can happen to anyone at any time, such as a check or a hazard, is the GM's to call for. */
export function playersOffers(state: State, hero: Combatant): Offer[] {
  return offersFor(state, hero).filter(({ action }) => !action.anytime);
}

/** A stunt is open to anyone, and whether it fits the scene is a ruling. */
export function isStunt({ id, feature }: Action): boolean {
  return feature !== undefined && !id.startsWith("feature:") && !id.startsWith("granted:");
}

function groupOf(action: Action): string {
  if (!action.feature) return "Actions";
  if (isStunt(action)) return "Stunts";
  return action.feature.kind === "spell" ? "Spells" : "Features";
}

function costOf({ action: { reaction, feature }, cost }: Offer, { character }: Combatant): string {
  const left = feature && usesLeft(character, feature);
  const parts = [
    feature?.activity?.range && `${feature.activity.range} ft`,
    reaction && "reaction",
    feature?.activity?.cost === "bonus" && "bonus",
    cost > 1 && counted(cost, "action"),
    left !== undefined && `${left} left`,
  ];
  return parts.filter(Boolean).join(" · ");
}

function listFor(knowledge: PlayerKnowledge, hero: Combatant): ActionOffer[] {
  if (hero.status.posture === "dead") return [];
  const state = publicStateOf(knowledge);
  const offers = playersOffers(state, hero).toSorted(
    (a, b) => (a.action.feature?.level ?? 0) - (b.action.feature?.level ?? 0),
  );
  const open = offers.filter(({ barred }) => !barred);
  const likely = likelyOffers(knowledge, hero, open).slice(0, MOST_BUTTONS);
  const actions = offers.map((offer): ActionOffer => {
    const { action, barred } = offer;
    const { id, title, icon, feature } = action;
    return {
      id,
      title,
      icon,
      summary: effectOf(state, action, hero),
      group: groupOf(action),
      heading: feature?.kind === "spell" ? headingOf(feature) : undefined,
      cost: costOf(offer, hero),
      barred,
      rank: likely.includes(offer) ? likely.indexOf(offer) : undefined,
    };
  });
  const door = doorBeside(knowledge, hero);
  if (!door) return actions;
  const summary = "The nearest door within reach.";
  const rank = likely.length < MOST_BUTTONS || !knowledge.view.turn ? -1 : undefined;
  return [
    { id: DOOR_ACTION, title: door.title, icon: "wooden-door", summary, group: "Actions", cost: "", rank },
    ...actions,
  ];
}

const cachedList = memoByIdentity<ActionOffer[]>();

export function actionOffers(knowledge: PlayerKnowledge, hero: Combatant): ActionOffer[] {
  return cachedList(hero, [knowledge], () => listFor(knowledge, hero));
}
