import { getOrCreate } from "../../basics/get-or-create";
import { tryProposing } from "../../engine/actions/targets";
import type { Action } from "../../engine/core/action";
import { type Combatant, isOut } from "../../engine/core/combatant";
import type { Peril } from "../../engine/core/rule";
import { rulesWith } from "../../engine/core/rules-on";
import type { State } from "../../engine/core/state";
import { meanOfFormula, parseAmount } from "../../engine/dice/amount";
import { sum } from "../../engine/dice/dice";
import { wasTriedOn } from "../../engine/features/plan";
import { SUMMONED } from "../../engine/features/summoning";
import { conditionOn } from "../../engine/fight/conditions";
import { FEET_PER_CELL } from "../../geometry";
import type { Feature } from "../../records/features/feature";
import { flattened } from "../../records/features/nesting";
import { intentOf } from "../intent";
import { discounted, placesBeside } from "./places";
import { prospectsOf } from "./spending";
import { stepAt } from "./spots";
import type { Candidate } from "./step";
import type { TurnContext } from "./turn-context";

/** Getting a friend back into the fight is nearly as good as putting a foe out of it. */
const REVIVING = 0.75;
const RESCUING = 0.25;

/** To one who heals early, getting a friend up comes before nearly any blow. */
const EARLY_REVIVING = 1.8;

/** A rescue that can wait is for one who has no blow worth striking. */
const EARLY_RESCUING = 0.03;

/** What is left of the worth of healing that the next foe's turn would undo. */
const SOON_UNDONE = 0.3;

/** What it is worth to give someone all the HP that they then have. */
const HEALING = 0.45;
const EARLY_HEALING = 0.7;

/** What is left of the worth of healing for several, which is scarcer than healing for one. */
const FOR_SEVERAL = 0.8;

/** Only someone with less than this share of their HP is worth healing in a fight, or healing early. */
const BADLY_HURT = 0.4;
const HURT = 0.75;

/** A side that stands to lose more than this share of its strength saves no healing for later. */
const HARD_FIGHT = 0.3;

const perilsOfFallen = (state: State, one: Combatant): Peril[] =>
  one.status.posture === "down" ? rulesWith(state, "perils").flatMap((rule) => rule.perils(state, one)) : [];

export const isInPeril = (state: State, one: Combatant): boolean => perilsOfFallen(state, one).length > 0;

const rescues = ({ serves, feature }: Action) =>
  serves === "rescue" || feature?.activity?.steps[0]?.kind === "stabilize";

function worthOfRescue({ state }: TurnContext, patient: Combatant): number {
  const perils = perilsOfFallen(state, patient);
  if (perils.length === 0) return 0;
  return perils.every(({ canWait }) => canWait) ? EARLY_RESCUING : RESCUING;
}

/** Whether the nearest foe's next turn would likely fell someone with so many HP. */
function wouldFall(context: TurnContext, patient: Combatant, hp: number): boolean {
  const [foe] = context.foes();
  return foe !== undefined && context.values.threat(foe, patient) * patient.status.maxHp >= hp;
}

/** What a caster's modifier or level is taken to add. */
const USUAL_FIGURE = 3;

const healings = new WeakMap<Feature, number>();

const healingOf = (feature: Feature) => getOrCreate(healings, feature, () => meanHealingOf(feature));

function meanHealingOf({ activity }: Feature): number {
  if (activity?.aim !== "ally" && activity?.aim !== "self" && activity?.affects !== "friends") return 0;
  const step = flattened(activity.steps).find((each) => each.kind === "heal");
  const formula = step && step.type !== "temporary" && parseAmount(step.amount, () => USUAL_FIGURE);
  return formula ? meanOfFormula(formula) : 0;
}

function worthFor(context: TurnContext, action: Action, patient: Combatant): number {
  const { hp, maxHp } = patient.status;
  // A spell needs no roll, and so is the better rescue.
  if (rescues(action)) return worthOfRescue(context, patient) * (action.feature ? 1.1 : 1);
  if (!action.feature || (action.feature.activity?.aim === "self" && patient !== context.actor)) return 0;
  // What anyone may try, such as binding a wound, is for when no foe is about.
  const isOwn = action.id.startsWith("feature:");
  if ((!isOwn && context.sought().length > 0) || wasTriedOn(patient, action.feature)) return 0;
  const stopsAtHalf = action.feature.activity?.steps.some((step) => step.kind === "heal" && step.upToHalf);
  const healed = Math.min(healingOf(action.feature), (stopsAtHalf ? maxHp / 2 : maxHp) - hp);
  if (healed <= 0 || (hp >= maxHp * BADLY_HURT && healed < healingOf(action.feature))) return 0;
  if (isOut(patient)) return context.weights.healsEarly ? EARLY_REVIVING : REVIVING;
  const worth = (healed / (hp + healed)) * (context.weights.healsEarly ? EARLY_HEALING : HEALING);
  return wouldFall(context, patient, hp + healed) ? SOON_UNDONE * worth : worth;
}

const isForSeveral = ({ feature }: Action) =>
  feature?.activity?.affects === "friends" || (feature?.activity?.targets ?? 1) > 1;

/** Healing that takes in several is aimed at one patient from where the healer stands, and is worth what it does for all. */
function forSeveral(context: TurnContext, action: Action, patient: Combatant): Candidate[] {
  const { state, actor } = context;
  const aimed = intentOf(actor.id, action.id, { target: action.target && patient.id });
  const intent =
    action.target === "area" ? stepAt(context, { action, choices: {} }, patient.token.at)?.intent : aimed;
  const plan = intent && context.allows({ action }, 0) && tryProposing(state, intent, true);
  if (!plan || plan.objection) return [];
  const healed = plan.parts?.filter(({ included }) => included).map(({ target }) => target) ?? [patient];
  const worth = FOR_SEVERAL * sum(healed.map((each) => worthFor(context, action, each)));
  const score = discounted(context, worth, context.here);
  return [{ actor: actor.id, intent, purpose: action.title, isForFriend: true, score }];
}

/** Healing and first aid. The careless think of them only when no foe is left. */
export function aid(context: TurnContext): Candidate[] {
  const { actor } = context;
  if (!context.weights.isResourceful && context.sought().length > 0) return [];
  const isHurt = ({ status: { hp, maxHp } }: Combatant) =>
    hp < maxHp * BADLY_HURT ||
    (context.weights.healsEarly && hp < maxHp * HURT && prospectsOf(context).losses > HARD_FIGHT);
  const patients = [actor, ...context.friends].filter((each) => isHurt(each) && !conditionOn(each, SUMMONED));
  if (patients.length === 0) return [];
  const helps = (action: Action) => action.feature && (rescues(action) || healingOf(action.feature) > 0);
  const firstAid = patients.some(isOut) ? context.offers("rescue").map(({ action }) => action) : [];

  return context.kind
    .actions()
    .filter(helps)
    .concat(firstAid)
    .flatMap((action) =>
      patients.flatMap((patient) => {
        const worth = worthFor(context, action, patient);
        if (worth === 0 || context.costOf({ action }) === undefined) return [];
        if (isForSeveral(action)) return forSeveral(context, action, patient);
        const range = Math.max(FEET_PER_CELL, action.feature?.activity?.range ?? 0);
        const places =
          patient === actor || context.feetTo(patient) < range
            ? [context.here]
            : placesBeside(context, patient.figure, FEET_PER_CELL);
        return places
          .filter(
            ({ figure, feet }) =>
              context.feetTo(patient, figure) <= range && context.allows({ action }, feet),
          )
          .filter(
            ({ figure }) => patient === actor || context.survey.cover(figure, patient.figure) !== "full",
          )
          .map((place) => ({
            actor: actor.id,
            to: place.feet > 0 ? place.figure.at : undefined,
            intent: intentOf(actor.id, action.id, { target: action.target && patient.id }),
            purpose: patient === actor ? action.title : `${action.title} for`,
            about: patient === actor ? undefined : patient.id,
            isForFriend: true,
            score: discounted(context, worth, place),
          }));
      }),
    );
}
