import { getOrCreate } from "../../basics/get-or-create";
import type { Offer } from "../../engine/actions/offers";
import { type Combatant, isOut } from "../../engine/core/combatant";
import { rulesOn } from "../../engine/core/rules-on";
import type { State } from "../../engine/core/state";
import { meanOfFormula, parseAmount } from "../../engine/dice/amount";
import { whyUnaffordable } from "../../engine/features/resources";
import { FEET_PER_CELL } from "../../geometry";
import type { Feature } from "../../records/features/feature";
import { flattened } from "../../records/features/nesting";
import { intentOf } from "../intent";
import { discounted, placesBeside } from "./places";
import type { Candidate } from "./step";
import type { TurnContext } from "./turn-context";

/** Getting a friend back into the fight is nearly as good as putting a foe out of it. */
const REVIVING = 0.75;
const RESCUING = 0.25;

/** Only someone with less than this share of their HP is worth healing in a fight. */
const BADLY_HURT = 0.4;

export const isInPeril = (state: State, one: Combatant): boolean =>
  one.status.posture === "down" && rulesOn(state).some((rule) => rule.perils?.(state, one).length);

/** What a caster's modifier or level is taken to add. */
const USUAL_FIGURE = 3;

const healings = new WeakMap<Feature, number>();

const healingOf = (feature: Feature) => getOrCreate(healings, feature, () => meanHealingOf(feature));

function meanHealingOf({ activity }: Feature): number {
  if (activity?.aim !== "ally" && activity?.aim !== "self") return 0;
  const step = flattened(activity.steps).find((each) => each.kind === "heal");
  const formula = step && step.type !== "temporary" && parseAmount(step.amount, () => USUAL_FIGURE);
  return formula ? meanOfFormula(formula) : 0;
}

function worthFor(context: TurnContext, { action }: Offer, patient: Combatant): number {
  const { hp, maxHp } = patient.status;
  if (action.serves === "rescue") return isInPeril(context.state, patient) ? RESCUING : 0;
  if (!action.feature || (action.feature.activity?.aim === "self" && patient !== context.actor)) return 0;
  const healed = Math.min(healingOf(action.feature), maxHp - hp);
  if (healed <= 0) return 0;
  return isOut(patient) ? REVIVING : (healed / (hp + healed)) * 0.45;
}

/** Healing and first aid. */
export function aid(context: TurnContext): Candidate[] {
  const { actor, state } = context;
  if (!context.weights.isResourceful) return [];
  const heals = actor.character.features.some(
    (each) => healingOf(each) > 0 && !whyUnaffordable(state, actor.character, each),
  );
  const isNeedy = (each: Combatant) =>
    heals ? each.status.hp < each.status.maxHp * BADLY_HURT : context.actions > 0 && isInPeril(state, each);
  const patients = [actor, ...context.friends].filter(isNeedy);
  if (patients.length === 0) return [];

  return context.offers().flatMap((offer) =>
    patients.flatMap((patient) => {
      const { action, cost } = offer;
      const worth = worthFor(context, offer, patient);
      if (worth === 0) return [];
      const isRooted = context.values.matchup(actor, actor).isRooted(action);
      const range = Math.max(FEET_PER_CELL, action.feature?.activity?.range ?? 0);
      const places =
        patient === actor ? [context.here] : placesBeside(context, patient.figure, FEET_PER_CELL);
      return places
        .filter(
          ({ figure, feet }) =>
            context.feetTo(patient, figure) <= range && context.allows({ cost, isRooted }, feet),
        )
        .filter(({ figure }) => patient === actor || context.survey.cover(figure, patient.figure) !== "full")
        .map((place) => ({
          actor: actor.id,
          to: place.feet > 0 ? place.figure.at : undefined,
          intent: intentOf(actor.id, action.id, { target: patient.id }),
          purpose: patient === actor ? action.title : `${action.title} for`,
          about: patient === actor ? undefined : patient.id,
          score: discounted(context, worth, place),
        }));
    }),
  );
}
