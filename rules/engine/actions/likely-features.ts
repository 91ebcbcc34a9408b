// Which of a combatant's features suit the moment, so that a caster's thirty spells need no searching.

import { memoByIdentity } from "../../basics/memo-by-identity";
import { areFoes, distance, FEET_PER_CELL } from "../../geometry";
import type { Origin } from "../../records/condition";
import type { Feature } from "../../records/features/feature";
import { flattened } from "../../records/features/nesting";
import type { Requirement } from "../../records/features/requirements";
import { rowsIn } from "../../records/lookup";
import { type Combatant, combatantsIn, isOut } from "../core/combatant";
import type { State } from "../core/state";
import { isOwnFeature } from "../features/actions";
import { CONCENTRATING } from "../features/concentration";
import { boardOf } from "../fight/board";
import { conditionOn } from "../fight/conditions";
import { isFighting } from "../fight/fight";
import { meets } from "../passives/requirements";
import type { Offer } from "./offers";

interface Moment {
  isFight: boolean;
  isConcentrating: boolean;
  /** To the nearest of a kind that a feature with these limits works on. */
  feetToFoe(only?: Requirement[]): number;
  speed: number;
  /** The share of its HP that the worst hurt friend has left. */
  leastHealth: number;
  ownHealth: number;
  hasDeadFriend: boolean;
  /** A spell of the foes' lies on someone, or on the ground. */
  hasFoesSpell: boolean;
}

const healthOf = ({ status }: Combatant) => status.hp / Math.max(1, status.maxHp);

function momentOf(state: State, actor: Combatant): Moment {
  const { encounter } = actor.token;
  const all = combatantsIn(state, encounter).filter(({ token }) => token.presence !== "staged");
  const present = all.filter(({ status }) => status.posture !== "dead");
  const foes = present
    .filter((each) => areFoes(actor, each) && !isOut(each))
    .map((foe) => ({ foe, feet: distance(boardOf(state, encounter), actor.figure, foe.figure) }))
    .sort((a, b) => a.feet - b.feet);
  const isFoesSpell = ({ origin }: { origin?: Origin }) =>
    Boolean(origin?.slot) && foes.some(({ foe }) => foe.id === origin?.token);
  return {
    hasDeadFriend: all.some(({ side, status }) => side === actor.side && status.posture === "dead"),
    hasFoesSpell:
      rowsIn(state.zones, encounter).some(isFoesSpell) ||
      present.some(({ character }) => character.conditions.some(isFoesSpell)),
    isFight: isFighting(state, actor),
    isConcentrating: conditionOn(actor, CONCENTRATING) !== undefined,
    feetToFoe(only) {
      const kinds = only?.filter(({ kind }) => kind === "creature");
      return foes.find(({ foe }) => meets(kinds, { state, self: actor, target: foe }))?.feet ?? Infinity;
    },
    speed: actor.status.speed,
    leastHealth: Math.min(...present.filter(({ side }) => side === actor.side).map(healthOf)),
    ownHealth: healthOf(actor),
  };
}

const FITS = { pressing: 4, good: 3, fair: 2, poor: 1, none: 0 };

function fitOf({ activity, concentration }: Feature, moment: Moment): keyof typeof FITS {
  const { aim, range = FEET_PER_CELL, size = 0, steps = [] } = activity ?? {};
  const played = flattened(steps).filter(({ kind }) => kind !== "by-hand" && kind !== "choose");
  if (played.length === 0) return moment.isFight ? "none" : "poor";
  if (concentration && moment.isConcentrating) return "poor";
  if (played.every((step) => ["end", "restore", "regain"].includes(step.kind))) return "poor";
  if (played.every(({ kind }) => kind === "dispel")) return moment.hasFoesSpell ? "good" : "poor";
  if (played.some(({ kind }) => kind === "revive")) return moment.hasDeadFriend ? "pressing" : "none";
  if (played.every(({ kind }) => kind === "stabilize")) return moment.leastHealth === 0 ? "good" : "poor";
  if (played.every(({ kind }) => kind === "teleport"))
    return moment.feetToFoe() <= FEET_PER_CELL ? "good" : "fair";
  const isFriendly = aim === "self" || aim === "ally" || activity?.affects === "friends";
  if (isFriendly && played.some((step) => step.kind === "heal" && step.type !== "temporary")) {
    const health = aim === "self" ? moment.ownHealth : moment.leastHealth;
    if (health >= 1) return "poor";
    return health <= 0.5 || !moment.isFight ? "pressing" : "fair";
  }
  if (isFriendly) return "fair";
  // A zone that follows its user is carried to the foes.
  const carried = played.some((step) => step.kind === "zone" && step.follows) ? moment.speed : 0;
  return moment.feetToFoe(activity?.only) <= range + size + carried ? "good" : "poor";
}

/** The bar and the card both ask. */
const cachedMoment = memoByIdentity<Moment>();

/** Its own features that can be used as actions: the likeliest first, and what cannot be paid for last. */
export function likelyFeatures(
  state: State,
  actor: Combatant,
  offers: readonly Offer[],
  least?: keyof typeof FITS,
): Offer[] {
  const granted = actor.character.conditions.flatMap(({ grants = [] }) => grants);
  const moment = () => cachedMoment(actor, [state], () => momentOf(state, actor));
  const rated = offers.flatMap((offer) => {
    const { feature, barred } = offer.action;
    if (!feature || !(isOwnFeature(offer.action) || granted.includes(feature))) return [];
    const fit = FITS[granted.includes(feature) ? "pressing" : fitOf(feature, moment())];
    return { offer, fit: barred?.(state, actor) ? -1 : fit, level: feature.level ?? 0 };
  });
  return rated
    .filter(({ fit }) => !least || fit >= FITS[least])
    .sort((a, b) => b.fit - a.fit || b.level - a.level)
    .map(({ offer }) => offer);
}
