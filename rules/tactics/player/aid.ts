import { getOrCreate } from "../../basics/get-or-create";
import type { Offer } from "../../engine/actions/offers";
import { type Combatant, isOut } from "../../engine/core/combatant";
import { rulesOn } from "../../engine/core/rules-on";
import type { State } from "../../engine/core/state";
import { parseFormula, rangeOfFormula } from "../../engine/dice/formula";
import { usesLeft } from "../../engine/specials/uses";
import { FEET_PER_CELL } from "../../geometry";
import type { Special } from "../../records/special";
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

const healings = new WeakMap<Special, number>();

const healingOf = (special: Special) => getOrCreate(healings, special, () => meanHealingOf(special));

function meanHealingOf({ outcomes, aim }: Special): number {
  const outcome = outcomes.find(({ kind, when }) => kind === "healing" && when !== "critical");
  const formula =
    outcome && "dice" in outcome && (aim === "ally" || aim === "self") && parseFormula(outcome.dice);
  if (!formula) return 0;
  const { least, most } = rangeOfFormula(formula);
  return (least + most) / 2;
}

function worthFor(context: TurnContext, { action }: Offer, patient: Combatant): number {
  const { hp, maxHp } = patient.status;
  if (action.serves === "rescue") return isInPeril(context.state, patient) ? RESCUING : 0;
  if (!action.special || (action.special.aim === "self" && patient !== context.actor)) return 0;
  const healed = Math.min(healingOf(action.special), maxHp - hp);
  if (healed <= 0) return 0;
  return isOut(patient) ? REVIVING : (healed / (hp + healed)) * 0.45;
}

/** Healing and first aid. */
export function aid(context: TurnContext): Candidate[] {
  const { actor, state } = context;
  if (!context.weights.isResourceful) return [];
  const heals = actor.character.specials.some((each) => usesLeft(actor, each) !== 0 && healingOf(each) > 0);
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
      const range = Math.max(FEET_PER_CELL, action.special?.range ?? 0);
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
