import { candidatesFor, tryProposing } from "../../../../rules/engine/actions/targets";
import { intentSchema } from "../../../../rules/engine/core/action";
import { type Combatant, isOut } from "../../../../rules/engine/core/combatant";
import type { State } from "../../../../rules/engine/core/state";
import { offersOf, usualAttackOf } from "../on-offer";

/**
 * The foe last attacked, or else the nearest. There is one only while an action has attacks left, and once the GM has
 * walked a creature up to a foe.
 */
export function nextVictimOf(state: State, actor: Combatant, lastTarget?: string): Combatant | undefined {
  const offer = offersOf(state, actor).find(({ action }) => action.id === state.game.attackAction);
  if (!offer || offer.barred) return undefined;
  const isOwed = offer.cost < offer.action.cost;
  const hasClosedIn = actor.character.role !== "party" && actor.token.spent.feet > 0;
  if (!isOwed && !(hasClosedIn && usualAttackOf(state, actor) === offer.action)) return undefined;
  const isOpen = (foe: Combatant) => {
    const intent = intentSchema.parse({ actor: actor.id, action: offer.action.id, target: foe.id });
    const plan = isOut(foe) || foe.token.presence !== "shown" ? undefined : tryProposing(state, intent);
    return plan && !plan.objection && (isOwed || !plan.missile);
  };
  const isLast = ({ id }: Combatant) => Number(id === lastTarget);
  return candidatesFor(state, offer.action, actor)
    .sort((a, b) => isLast(b) - isLast(a))
    .find(isOpen);
}
