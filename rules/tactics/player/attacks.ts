import { lazy } from "../../basics/lazy";
import { type Combatant, isOut } from "../../engine/core/combatant";

import { grantedActionsOf } from "../../engine/features/actions";
import { willRise } from "../../engine/features/rising";
import { STEP_FEET } from "../../engine/fight/movement";
import { FEET_PER_CELL } from "../../geometry";
import type { ActionOption } from "../appraisal/action-option";
import type { Matchup } from "../appraisal/matchup";
import { isWornDown } from "../appraisal/regeneration";
import { intentOf } from "../intent";
import { ownBearing, targetShift } from "./bearings";
import { ASLEEP, importanceOf } from "./importance";
import { type Opening, openingsWith, type Ranked } from "./openings";
import { targetsReached } from "./several-targets";
import { comesFirst, mayUse, netWorth, takes } from "./spending";
import { type Candidate, CLOSING } from "./step";
import type { TurnContext } from "./turn-context";

/** To one who finishes the fallen, that is better than an ordinary blow. */
const FINISHING = 0.6;

/** What each further attack of a multiattack adds, beside the first. */
const FOLLOW_UP = 0.9;

/** The most that a good place makes of a blow. An option that would lose even then is not placed. */
const MOST_GAINED = 1.3;

/** One better blow is preferred to two poor ones, which would waste arrows and may go astray. */
const PATIENCE = 1.35;
const MOST_STANCES = 3;

/** A called shot or a technique is not tried with less of a chance than this. */
const LONG_SHOT = 0.3;

function matchupWith(context: TurnContext, foe: Combatant): Matchup {
  const isBeside = (friend: Combatant) =>
    !isOut(friend) && context.feetTo(foe, friend.figure) <= FEET_PER_CELL;
  return context.values.matchup(
    context.actor,
    foe,
    context.kind.mindsFriends() && context.friends.some(isBeside),
  );
}

/** A stance that does not better the next attack waits on a foe who faces nobody else, and only one of the two may wait. */
function suitsStance(context: TurnContext, way: ActionOption, foe: Combatant): boolean {
  const isWaiting = (one: Combatant) => one.character.conditions.some(({ about }) => about);
  const isAtFoe = (one: Combatant) => !isOut(one) && context.feetTo(foe, one.figure) <= foe.status.reach;
  return (
    way.preparation() !== undefined ||
    (isAtFoe(context.actor) && !isWaiting(context.actor) && !context.friends.some(isAtFoe) && !isWaiting(foe))
  );
}

/** Aiming and feinting are worth what they add to the best attack that it has from where it stands. */
function withPreparations(context: TurnContext, foe: Combatant, ranked: Ranked[]): Ranked[] {
  if (!ranked.some(({ way }) => way.preparation())) return ranked;
  const feet = context.feetTo(foe);
  const next = ranked.find(({ way }) => way.isAimed && way.shiftAt(feet) !== false && mayUse(context, way));
  const shift = next?.way.shiftAt(feet) || 0;
  const plain = next?.worthWith(shift) ?? 0;
  const revalued = ranked.map((each) => {
    const { chance = 0, bonus = 0 } = each.way.preparation() ?? {};
    if (chance === 0) return each;
    // A stance adds up, turn after turn.
    const taken = context.actor.character.conditions.find(({ id }) => id === each.way.action.id);
    const turns = each.way.isStance ? MOST_STANCES - (taken?.value ?? 0) : Number(!taken);
    const idle = context.temperament.holdsGround ? CLOSING : 0;
    let gain = next || turns <= 0 ? 0 : idle;
    for (let turn = 1; next && turn <= turns; turn++)
      gain = Math.max(gain, (next.worthWith(shift + bonus * turn) - plain) / turn);
    const worth = PATIENCE * chance * gain;
    return { way: each.way, worth, worthWith: () => worth };
  });
  return revalued.sort((a, b) => b.worth - a.worth);
}

function waysAgainst(context: TurnContext, foe: Combatant, isSimple: boolean): ActionOption[] {
  const { actor, state } = context;
  const matchup = matchupWith(context, foe);
  if (isWornDown(state, foe)) {
    const stopping = matchup
      .attacks()
      .filter((way) => way.outlook().effects.some(({ stopsHealing }) => stopsHealing));
    if (stopping.length > 0 || willRise(state, foe)) return stopping;
  }
  if (isSimple) return matchup.plainAttacks();
  const granted = grantedActionsOf(actor).filter(({ target }) => target === "foe");
  if (granted.length === 0) return matchup.attacks();
  return [...matchup.attacks(), ...granted.flatMap((each) => matchup.optionsOf(each))];
}

/** Its options against one foe as if from level ground, best first. */
function rankedAgainst(context: TurnContext, foe: Combatant, declared?: string): Ranked[] {
  const { actor, weights, state } = context;
  const isSimple = !weights.isResourceful || isOut(foe);
  const bearings = [false, true].map((isMissile) =>
    lazy(() => {
      const { shift, closes } = ownBearing(context, foe, isMissile);
      return { shift: shift + targetShift(context, foe, isMissile), closes };
    }),
  );
  const importance = isOut(foe) ? 1 : importanceOf(context, foe);
  const ranked: Ranked[] = [];
  for (const way of waysAgainst(context, foe, isSimple)) {
    const isAttack = way.action.id === state.game.attackAction;
    if ((declared && way.action.id !== declared) || context.wasRefused(way, foe)) continue;
    // Sending the last foe away for a while only puts the fight off.
    if (way.putsOutOfReach() && context.foes().length === 1) continue;
    if ((isAttack || context.actions === 0) && context.costOf(way) === undefined) continue;
    const { shift = 0, closes = [] } = way.isAimed ? (bearings[Number(way.isMissile)]?.() ?? {}) : {};
    // What hampers a blow hampers a grapple too.
    const hampering = way.isContest ? Math.min(0, ownBearing(context, foe, false).shift) : 0;
    // A closed pick gives way to the card's own, which is all that a careless creature asks.
    if (!isSimple && closes.some((pick) => way.picks.includes(pick))) continue;
    const more = isAttack && context.costOf(way) ? way.followUps() : 0;
    const times = importance * (1 + FOLLOW_UP * more) * targetsReached(context, way, foe);
    function worthWith(further: number): number {
      if (isOut(foe)) return netWorth(context, way, foe, FINISHING);
      const total = shift + hampering + further;
      if (way.isVariant && way.isAimed && 1 - way.outlook(total).none < LONG_SHOT) return 0;
      return netWorth(context, way, foe, times * way.worth(actor, foe, total));
    }
    ranked.push({ way, worthWith, worth: worthWith(0) });
  }
  return withPreparations(
    context,
    foe,
    ranked.sort((a, b) => b.worth - a.worth),
  );
}

function purposeOf({ action, isMissile, isThrown, isStance }: ActionOption, context: TurnContext): string {
  if (action.id !== context.state.game.attackAction) return `${action.title} ${isStance ? "against" : "on"}`;
  if (isThrown) return "Throw at";
  return isMissile ? "Shoot" : "Attack";
}

function candidateFrom(context: TurnContext, foe: Combatant, way: ActionOption, opening: Opening): Candidate {
  const { place, advantage, score, isOverEdge } = opening;
  const { actor, state } = context;
  const isPlain = way.action.id === state.game.attackAction;
  const purpose = isOverEdge ? "Push off" : (isPlain && advantage.purpose) || purposeOf(way, context);
  return {
    actor: actor.id,
    to: place.feet > 0 ? place.figure.at : undefined,
    intent: intentOf(actor.id, way.action.id, { target: foe.id, choices: way.choices }),
    purpose: isOut(foe) ? "Finish" : purpose,
    about: foe.id,
    partner: isPlain && !isOverEdge ? advantage.partner : undefined,
    score,
    way,
  };
}

/** Whether a farther foe may be better prey than the nearest that it can attack, going by defenses and not by wounds. */
function catchesTheEye(context: TurnContext, foe: Combatant, nearest: Combatant): boolean {
  const { actor, weights } = context;
  if (weights.singleMindedness === 0) return true;
  if (weights.singleMindedness === Infinity) return false;
  if (importanceOf(context, nearest) === ASLEEP) return true;
  const feet = context.feetTo(foe);
  // One who is at blows already does not run off, but looks no farther than a step.
  const isInReach = feet <= (context.isEngaged() ? STEP_FEET : context.feet) + actor.status.reach;
  if (!isInReach && (context.isEngaged() || feet > actor.status.range)) return false;
  const easeOf = (each: Combatant) => {
    const matchup = matchupWith(context, each);
    const plain = matchup.plainAttacks()[0];
    const unhurt = { ...each, status: { ...each.status, hp: each.status.maxHp } };
    return plain?.worth(actor, unhurt, targetShift(context, each, !isInReach)) ?? 0;
  };
  // Those of one kind and with nothing on them are as easy as each other.
  const isPlain = ({ character }: Combatant) => character.conditions.length === 0;
  const isAlike =
    context.values.kindOf(foe) === context.values.kindOf(nearest) && isPlain(foe) && isPlain(nearest);
  if (isAlike && !context.kind.mindsFriends()) return false;
  return easeOf(foe) > easeOf(nearest) * (context.kind.mindsFriends() ? 1.15 : weights.singleMindedness);
}

/** Two options that cost the same and are used from the same places, so that only the better need be placed. */
function isUsedAlike(one: ActionOption, other: ActionOption): boolean {
  return (
    one.action === other.action &&
    one.feet === other.feet &&
    one.cost === other.cost &&
    one.choices.weapon === other.choices.weapon
  );
}

/** `only` is what was declared, for one who is bound by that. */
export function attacks(
  context: TurnContext,
  hasAttacked: boolean,
  only?: { action: string; target?: string },
): Candidate[] {
  const found: Candidate[] = [];
  let best = 0;
  let first: Combatant | undefined;
  function weigh(foe: Combatant): void {
    const ranked = rankedAgainst(context, foe, only?.action);
    const hasLedges = context.weights.mindsPosition && !context.board.terrain.relief.isLevel;
    const placed: ActionOption[] = [];
    for (const each of ranked) {
      const { way, worth } = each;
      const mayTopple = hasLedges && way.push() !== undefined;
      const isOutdone = (worth * MOST_GAINED < best || placed.length >= 2) && !comesFirst(context, way);
      if (!mayTopple && (worth <= 0 || isOutdone || placed.some((better) => isUsedAlike(better, way))))
        continue;
      if (
        !mayUse(context, way) ||
        !takes(context, way, foe) ||
        (way.isStance && !suitsStance(context, way, foe))
      )
        continue;
      const openings = openingsWith(context, foe, each, hasAttacked);
      if (openings.length === 0) continue;
      placed.push(way);
      first ??= foe;
      best = Math.max(best, ...openings.map((opening) => opening.worth));
      for (const opening of openings) found.push(candidateFrom(context, foe, way, opening));
    }
  }
  for (const foe of context.foes()) {
    if (only?.target ? only.target === foe.id : !first || catchesTheEye(context, foe, first)) weigh(foe);
  }
  const rises = (foe: Combatant) => willRise(context.state, foe);
  if (context.temperament.finishesFallen || context.living.some(rises))
    for (const foe of context.fallen()) if (context.temperament.finishesFallen || rises(foe)) weigh(foe);
  return found;
}
