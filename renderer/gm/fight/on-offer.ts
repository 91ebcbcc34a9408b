// What the bar and the card show of a combatant. It is kept with each state, so that it can be worked out ahead of a move.
import { memoByIdentity } from "../../../rules/basics/memo-by-identity";
import { barOffers } from "../../../rules/engine/actions/bar-offers";
import { likelyFeatures } from "../../../rules/engine/actions/likely-features";
import { type Offer, offersFor } from "../../../rules/engine/actions/offers";
import { usualAttack } from "../../../rules/engine/actions/usual-attack";
import type { Action } from "../../../rules/engine/core/action";
import type { Combatant } from "../../../rules/engine/core/combatant";
import type { State } from "../../../rules/engine/core/state";

function keptWithState<Value>(compute: (state: State, of: Combatant, foe?: Combatant) => Value) {
  const cached = memoByIdentity<Value>();
  return (state: State, of: Combatant, foe?: Combatant) =>
    cached(of, [state, foe], () => compute(state, of, foe));
}

export const offersOf = keptWithState<Offer[]>((state, of) => offersFor(state, of));

export const barOffersOf = keptWithState<Offer[]>((state, of) => barOffers(state, of, offersOf(state, of)));

export const likelyFeaturesOf = keptWithState<Offer[]>((state, of) =>
  likelyFeatures(state, of, offersOf(state, of)),
);

export const usualAttackOf = keptWithState<Action | undefined>((state, of, foe) =>
  usualAttack(state, of, offersOf(state, of), foe),
);

export const summaryOf = keptWithState((state, of) => state.game.summarise(state, of.character));

export function workOutOffers(state: State, of: Combatant): void {
  for (const work of [barOffersOf, likelyFeaturesOf, usualAttackOf, summaryOf]) work(state, of);
}
