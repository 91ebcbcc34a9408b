import type { Combatant } from "../core/combatant";
import type { State } from "../core/state";
import { likelyFeatures } from "./likely-features";
import type { Offer } from "./offers";
import { usualAttack } from "./usual-attack";

const MOST_BUTTONS = 7;
const MOST_FEATURES = 3;

/**
 * What this combatant most often does, the likeliest first: the attack, what only its present state calls for,
 * the few features that suit the moment, and the other actions that have a key, those that cost nothing last.
 */
export function barOffers(state: State, actor: Combatant, offers: readonly Offer[]): Offer[] {
  const keyed = offers
    .filter(({ action }) => action.key)
    .toSorted((a, b) => Math.sign(b.action.cost) - Math.sign(a.action.cost));
  const usual = usualAttack(state, actor, offers);
  const features = likelyFeatures(state, actor, offers).filter(({ action }) => action !== usual);
  const ranked = [
    ...offers.filter(({ action }) => action === usual),
    ...offers.filter(({ action }) => action.pressing),
    ...features.slice(0, MOST_FEATURES),
    ...keyed,
    ...offers.filter(({ action }) => action.id === "check"),
  ];
  return [...new Set(ranked)].slice(0, MOST_BUTTONS);
}
