import { memoByIdentity } from "../../basics/memo-by-identity";
import type { Condition } from "../../records/condition";
import type { Feature } from "../../records/features/feature";
import { isArea } from "../../records/features/nesting";
import type { Requirement } from "../../records/features/requirements";
import { campaignOf } from "../../records/lookup";
import { type Action, startingWith } from "../core/action";
import type { Holder } from "../core/borne";
import type { Combatant } from "../core/combatant";
import { LEGEND_USED } from "../core/condition-ids";
import { rulesWith } from "../core/rules-on";
import type { State } from "../core/state";
import { addCondition, conditionOn } from "../fight/conditions";
import { spending } from "../fight/economy";
import { fightOf } from "../fight/fight";
import { meets } from "../passives/requirements";
import { type ActiveHolder, planActivity } from "./plan";
import { reshapedFeatures } from "./reshaping";
import { whyUnaffordable } from "./resources";
import { describeFeature, describeRequirement } from "./sentences";

/** The action of an intent that brings its own feature. */
export const STUNT = "stunt";
/** Leads the id of a stunt or hazard that is open to anyone. */
export const STOCK = "stock";

const ICONS = {
  spell: "fire-spell-cast",
  item: "health-potion",
  ability: "star-swirl",
  stunt: "acrobatic",
  hazard: "tripwire",
};

function targetOf({ kind, activity }: ActiveHolder["feature"]): Action["target"] {
  if (isArea(activity)) return activity.aim === "aura" ? undefined : "area";
  if (kind === "hazard") return undefined;
  return activity.aim === "foe" || activity.aim === "ally" ? activity.aim : undefined;
}

const hasRoomFor = (state: State, actor: Combatant, name: string) =>
  rulesWith(state, "hasRoomFor").some((rule) => rule.hasRoomFor(actor, name));

const HAS_USED_ONE: Condition = { id: LEGEND_USED, label: "Legendary action used", expires: "fight-end" };

/** One at a time, and only on the turns of others. */
function asLegendary(action: Action): Action {
  return {
    ...action,
    suits: (state, actor) => fightOf(state, actor)?.turns[actor.id] !== "begun",
    barred: (state, actor) =>
      conditionOn(actor, LEGEND_USED)
        ? `${actor.name} has its next legendary action when this turn ends.`
        : action.barred?.(state, actor),
    plan: (situation) =>
      startingWith(action.plan(situation), (play) => {
        if (fightOf(play.state, situation.actor)) addCondition(play, situation.actor, HAS_USED_ONE);
      }),
  };
}

const cachedWords = memoByIdentity<string>();
const wordsFor = (state: State, requirement: Requirement) =>
  cachedWords(requirement, [state.game], () => describeRequirement(state, requirement));

type OwnParts = Pick<Action, "id"> & Partial<Action>;

/** A feature's activity as an ordinary action, so that the card, odds, undo and tactics need know nothing of it. */
export function actionFrom(feature: Feature, own: OwnParts, condition?: Holder["condition"]): Action {
  const { name, kind = "ability", activity = { aim: "self", steps: [] } } = feature;
  const holder = {
    name,
    condition,
    feature: feature.activity ? feature : { ...feature, activity },
  } as ActiveHolder;
  const cost = kind === "hazard" ? "free" : activity.cost;
  const action: Action = {
    title: name,
    icon: ICONS[kind],
    cost: cost ? 0 : (activity.actions ?? 1),
    target: targetOf(holder.feature),
    ...(!cost && { costFor: (state, actor) => (hasRoomFor(state, actor, name) ? 0 : action.cost) }),
    reaction: cost === "reaction" || cost === "legendary",
    anytime: kind === "hazard",
    feature,
    barred(state, actor) {
      const unmet = activity.when?.find((each) => !meets([each], { state, self: actor }, holder));
      if (unmet) return `${name} can be used only if ${wordsFor(state, unmet)}.`;
      return whyUnaffordable(state, actor.character, feature);
    },
    plan: (situation) => planActivity(situation, holder),
    ...own,
  };
  if (cost === "legendary") return asLegendary(action);
  return cost === "bonus" || cost === "reaction" ? spending(cost, action) : action;
}

const cachedSummary = memoByIdentity<string>();

/** Wording a feature costs far more than playing it, so that waits until someone reads it. */
export function summaryOf(state: State, { summary, feature }: Action): string {
  if (summary !== undefined || !feature) return summary ?? "";
  const { rules, settings } = campaignOf(state);
  return cachedSummary(feature, [state.game, rules, settings], () => describeFeature(state, feature));
}

/** An option that touches only its user, such as a flame held for light, must not wait for a foe to aim at. */
function optionsWithoutFoe(feature: Feature, id: string): Action[] {
  const { activity } = feature;
  const [only, ...more] = activity?.steps ?? [];
  if (activity?.aim !== "foe" || only?.kind !== "choose" || more.length > 0) return [];
  return only.options
    .filter(({ faces, steps }) => !faces && steps.length > 0 && steps.every(({ on }) => on === "self"))
    .map(({ name, steps }) => {
      const own: Feature = { ...feature, activity: { ...activity, aim: "self", steps } };
      return actionFrom(own, { id: `${id}:${name}`, title: `${feature.name}: ${name}` });
    });
}

const cachedActions = memoByIdentity<Action[]>();

/** Ids go by name, so that one stays with its feature when the list is put in another order. */
function actionsFrom(list: readonly Feature[], prefix: string, condition?: Holder["condition"]): Action[] {
  return cachedActions(list, [prefix, condition], () =>
    list.flatMap((feature, index) => {
      if (!feature.activity) return [];
      const twins = list.slice(0, index).filter(({ name }) => name === feature.name).length;
      const id = `${prefix}:${feature.name.slice(0, 80)}${twins > 0 ? `:${twins}` : ""}`;
      const pressing = condition && feature.activity.aim === "foe";
      return [actionFrom(feature, { id, pressing }, condition), ...optionsWithoutFoe(feature, id)];
    }),
  );
}

const OWN = "feature";

/** By its id, since the action of a reshaped feature holds a copy of the one on the sheet. */
export const isOwnFeature = ({ id }: Action) => id.startsWith(`${OWN}:`);

/** A combatant's own, then the campaign's house rules, then the stunts and hazards that anyone may meet. */
export function featureActionsOf(state: State, actor: Combatant): Action[] {
  const { stunts } = campaignOf(state);
  const stock = actionsFrom(state.game.combat.stock(), STOCK).filter(
    ({ feature, title }) =>
      (feature?.kind === "stunt" || feature?.kind === "hazard") && !stunts.some(({ name }) => name === title),
  );
  return [...actionsFrom(reshapedFeatures(state, actor), OWN), ...actionsFrom(stunts, "house"), ...stock];
}

/** What its conditions let it do while they last. */
export function grantedActionsOf({ character }: Combatant): Action[] {
  const granted: Action[] = [];
  for (const each of character.conditions) {
    if (each.grants) granted.push(...actionsFrom(each.grants, "granted", each));
  }
  return granted;
}

export const stuntAction = (stunt: Feature): Action => actionFrom(stunt, { id: STUNT });
