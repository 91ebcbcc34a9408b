import type { Combatant } from "../core/combatant";
import type { Game } from "../core/game";
import type { Offer } from "./offers";

const MOST_BUTTONS = 7;
const MOST_FEATURES = 3;

/**
 * What this combatant most often does, the likeliest first: the attack, what only its present state calls for,
 * a few features of its own, and the other actions that have a key, those that cost nothing last.
 */
export function barOffers(game: Game, { character }: Combatant, offers: readonly Offer[]): Offer[] {
  const keyed = offers
    .filter(({ action }) => action.key)
    .toSorted((a, b) => Math.sign(b.action.cost) - Math.sign(a.action.cost));
  const features = offers.filter(
    ({ action: { feature } }) => feature && character.features.includes(feature),
  );
  const ranked = [
    ...offers.filter(({ action }) => action.id === game.attackAction),
    ...offers.filter(({ action }) => action.pressing),
    ...features.slice(0, MOST_FEATURES),
    ...keyed,
    ...offers.filter(({ action }) => action.id === "check"),
  ];
  return [...new Set(ranked)].slice(0, MOST_BUTTONS);
}
