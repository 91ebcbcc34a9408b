/** What is done to someone who lies helpless, from beside them. */
import type { Offer } from "../../engine/actions/offers";
import { type Combatant, isOut } from "../../engine/core/combatant";
import { willRise } from "../../engine/features/rising";
import { areFoes, FEET_PER_CELL } from "../../geometry";
import { intentOf } from "../intent";
import { discounted, placesBeside } from "./places";
import type { Candidate } from "./step";
import type { Position, TurnContext } from "./turn-context";

/** How many turns a friend who is woken is taken to gain. */
const TURNS_GAINED = 2;

function fromBeside(
  context: TurnContext,
  { action, cost }: Offer,
  target: Combatant,
  worth: number,
): Candidate[] {
  const { actor } = context;
  const isBeside = ({ figure }: Position) => context.feetTo(target, figure) <= FEET_PER_CELL;
  const places = isBeside(context.here)
    ? [context.here]
    : placesBeside(context, target.figure, FEET_PER_CELL);
  return places
    .filter((place) => isBeside(place) && cost <= context.actionsAfter(place.feet))
    .map((place) => ({
      actor: actor.id,
      to: place.feet > 0 ? place.figure.at : undefined,
      intent: intentOf(actor.id, action.id, { target: target.id }),
      purpose: action.title,
      about: target.id,
      isForFriend: target.side === actor.side,
      score: discounted(context, worth, place),
    }));
}

/** Putting a torch to a fallen foe that would rise again is as good as felling it. */
export function finishing(context: TurnContext): Candidate[] {
  const { state, actor } = context;
  const foe = context.living.find((each) => willRise(state, each) && areFoes(actor, each));
  const offer = foe && context.offers("finishing")[0];
  return foe && offer ? fromBeside(context, offer, foe, 1) : [];
}

/** Waking a friend is worth the blows that they will strike. */
export function rousing(context: TurnContext): Candidate[] {
  const sleepers = context.friends.filter(
    (each) =>
      !isOut(each) && each.character.conditions.some((condition) => condition.rousable && !condition.escape),
  );
  const thinksOfIt = context.weights.isResourceful && !context.kind.hasOnlyFangsAndClaws();
  const [foe] = sleepers.length > 0 && thinksOfIt ? context.foes() : [];
  const offer = foe && context.offers("rousing")[0];
  if (!foe || !offer) return [];
  return sleepers.flatMap((friend) =>
    fromBeside(context, offer, friend, TURNS_GAINED * context.values.threat(friend, foe)),
  );
}
