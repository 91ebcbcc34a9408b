// The steps that do something to one creature.

import { words } from "../../engine/core/phrase";
import {
  directionsOf,
  FEET_PER_CELL,
  facingToward,
  middleOf,
  type Point,
  sameCell,
  threatens,
} from "../../geometry";
import type { Condition } from "../../records/condition";
import type { Feature, StepOf } from "../../records/features/feature";
import { ROUNDS } from "../../records/features/terms";
import { amountOf } from "../../records/harm";
import { rowOf } from "../../records/lookup";
import { sizesGained } from "../../records/sizes";
import { afterRolling, damageBonuses, dealDamage } from "../combat/damage";
import { type Combatant, combatantOf } from "../core/combatant";
import type { DamagePart } from "../core/events";
import { rulesWith } from "../core/rules-on";
import type { State } from "../core/state";
import { addFormulas } from "../dice/amount";
import { dice } from "../dice/dice";
import { type Formula, rangeOfFormula } from "../dice/formula";
import { boardOf } from "../fight/board";
import { isNamed } from "../fight/conditions";
import { inflict, waitsForCount } from "../fight/effects";
import { pushNotes } from "../fight/falling";
import { hasKnack } from "../passives/passives";
import { situationOf } from "./attack-step";
import { describeBearing, describeDetails } from "./condition-words";
import { carriesOthers, conditionFrom, hangsOnOthers, isImmune, logImmunity } from "./conditions";
import { forOneWeapon } from "./one-weapon";
import { makeSlots, poolNamed, setLeft } from "./resources";
import { difficultyOf } from "./save-and-check-steps";
import { circumstanceOf, formulaOf, type Run, rollOnce, tagsOfUse } from "./use";

const NOTHING: Formula = { terms: [], bonus: 0 };

function rolledPart(run: Run, step: StepOf<"damage">, victim: Combatant, source?: Combatant): DamagePart {
  const { play, feature, results } = run;
  const type = step.type ?? "";
  const isOwnDeed = source && !run.event && feature.activity;
  const bonuses = isOwnDeed
    ? damageBonuses({ ...circumstanceOf(play.state, run, victim), tags: [...tagsOfUse(run), type] })
    : [];
  const fresh = bonuses.filter(({ name, once }) => !once || !run.once.bonuses.has(name));
  for (const { name } of fresh) run.once.bonuses.add(name);
  const more = fresh.reduce<Formula>((all, part) => addFormulas(all, part), NOTHING);
  const isFresh = !run.rolled.has(step);
  let rolled = rollOnce(run, step, "damage", more);
  if (isFresh && source && /\dd\d/.test(step.amount)) {
    const portions = [{ type, amount: rolled }];
    rolled = amountOf(afterRolling(play, source, victim, { portions }, (results?.size ?? 0) > 1));
    run.rolled.set(step, rolled);
  }
  const takesHalf = run.branch === "half" || (!step.on && results?.get(victim.id)?.takesHalf);
  return { ...NOTHING, bonus: rolled, type, halved: step.half && takesHalf };
}

/** The steps are one blow, so that fire and radiance together call for one save to concentrate, and fell only once. */
export function damage(run: Run, steps: readonly StepOf<"damage">[], victim: Combatant): void {
  const { play, feature, user, save, results, latest, card, condition } = run;
  // What a condition does to its bearer is nobody's blow.
  const source = feature.kind === "hazard" || (condition && victim.id === user.id) ? undefined : user;
  const parts = steps.map((step) => rolledPart(run, step, victim, source));
  const result = steps[0]?.on ? undefined : results?.get(victim.id);
  // Only a critically failed save makes the plain damage worse, and only once.
  const criticals = save && !run.branch && result && result.degree > 0 ? result.degree : undefined;
  if (criticals && result) result.degree = 0;
  if (card || parts.some(({ bonus }) => bonus > 0))
    latest.harm = dealDamage(play, { source, victim, parts, details: { tags: tagsOfUse(run), criticals } });
}

export function kill({ play, user }: Run, victim: Combatant): void {
  inflict(play, user, { target: victim.id, source: user.id, death: true });
}

/** Spends up to so many of the feature's uses, of which paying for it has taken the first. Gives how many. */
function drawUses({ play, user, feature }: Run, wanted: number): number {
  const { character } = combatantOf(play.state, user.id);
  const pool = poolNamed(play.state, character, feature.name);
  if (!pool) return wanted;
  const drawn = Math.min(wanted, pool.left + 1);
  setLeft(play, character, pool, pool.left + 1 - drawn);
  return drawn;
}

function healingKindOf({ play, feature }: Run, step: StepOf<"heal">): string | undefined {
  const isMagic = feature.kind === "spell" || feature.kind === "item";
  return step.type || (isMagic ? play.state.game.combat.spellHealing : undefined);
}

function roomToHeal({ upToHalf }: StepOf<"heal">, { status: { hp, maxHp } }: Combatant): number {
  return Math.max(0, (upToHalf ? Math.floor(maxHp / 2) : maxHp) - hp);
}

export function heal(run: Run, step: StepOf<"heal">, patient: Combatant): void {
  const { play, user } = run;
  const kind = healingKindOf(run, step);
  const isBest = kind !== "temporary" && hasKnack({ state: play.state, self: patient }, "best-healing");
  let rolled = isBest
    ? rangeOfFormula(formulaOf(play.state, run, step)).most
    : rollOnce(run, step, "healing");
  if (step.fromUses) rolled = drawUses(run, Math.min(rolled, roomToHeal(step, patient)));
  if (step.upToHalf) rolled = Math.min(rolled, roomToHeal(step, patient));
  // Dice that come to nothing still heal 1, but a share of no damage heals nothing.
  if (rolled > 0 || !step.amount.includes("damage"))
    inflict(play, user, { target: patient.id, healing: Math.max(1, rolled), kind });
}

/** In even shares, so that all the fallen come round. What one has no room for goes to the others. */
export function shareHealing(run: Run, step: StepOf<"heal">, patients: readonly Combatant[]): void {
  const leastHurtFirst = patients.toSorted((a, b) => roomToHeal(step, a) - roomToHeal(step, b));
  let left = rollOnce(run, step, "healing");
  for (const [index, patient] of leastHurtFirst.entries()) {
    const healing = Math.min(roomToHeal(step, patient), Math.floor(left / (patients.length - index)));
    left -= healing;
    if (healing > 0)
      inflict(run.play, run.user, { target: patient.id, healing, kind: healingKindOf(run, step) });
  }
}

function lengthened(run: Run, step: StepOf<"condition">, slot = 0): StepOf<"condition"> {
  const { rounds, rolledRounds, longerFrom = Infinity } = step;
  if (rolledRounds) {
    // Conditions that last alike are rolled for once.
    const earlier = [...run.rolled.keys()].find((each) => !("kind" in each) && each.amount === rolledRounds);
    const length = earlier ?? { amount: rolledRounds };
    return { ...step, rounds: Math.min(ROUNDS.max, Math.max(1, rollOnce(run, length, "rounds"))) };
  }
  if (slot < longerFrom) return step;
  return rounds && slot === longerFrom
    ? { ...step, rounds: rounds * 10 }
    : { ...step, rounds: undefined, ends: "rest" };
}

export function afflict({ play, user }: Run, victim: Combatant, condition: Condition): void {
  const headline = words`${victim} ${describeBearing(condition)}`;
  const effect = { target: victim.id, condition, ...(condition.hold && { hold: true as const }) };
  const when = waitsForCount(play, user, effect) ? " when the count ends" : "";
  const text = play.unwatched
    ? headline
    : words`${headline}${describeDetails(play.state, condition)}${when}.`;
  // "Ann has Moonbeam" is no news after "Ann casts Moonbeam".
  const isNews = !condition.secret && !(condition.grants && condition.label === condition.origin?.feature);
  if (condition.icon) play.log({ text, headline: isNews ? headline : undefined });
  inflict(play, user, effect, Boolean(condition.icon));
}

/** Whatever an activity rolls with also sets the difficulty of getting rid of what it brings. */
function statOfRoll({ activity }: Feature): { stat?: string; bonus?: number } {
  const roll = activity?.steps.find(
    (each) => each.kind === "attack" || each.kind === "save" || each.kind === "check",
  );
  return { stat: roll?.stat, bonus: roll?.bonus };
}

/** Turning to stone is not put off by meeting the gaze again. */
function isCountingDown(borne: Condition, fresh: Condition): boolean {
  const isSame = borne.id === fresh.id && borne.origin?.feature === fresh.origin?.feature;
  return (
    isSame &&
    borne.expires.endsWith("turn-end") &&
    (borne.triggers ?? []).some(({ event }) => event === "ends")
  );
}

export function putCondition(run: Run, given: StepOf<"condition">, victim: Combatant): void {
  const step = given.oneWeapon ? forOneWeapon(run, given, victim) : given;
  if (!step || (run.unaffected.has(victim.id) && hangsOnOthers(step))) return;
  const { state } = run.play;
  const asksLater = step.saveEnds || step.escape || step.triggers || step.grants;
  const difficulty = asksLater
    ? (run.save?.difficulty ?? difficultyOf(state, run, statOfRoll(run.feature)))
    : undefined;
  const origin = difficulty === undefined ? run.origin : { ...run.origin, difficulty };
  const maxHp =
    step.maxHp && run.play.rollFormula(formulaOf(state, run, { amount: step.maxHp }), step.name, run.user);
  const had = step.adds && victim.character.conditions.find((each) => isNamed(each, step.name));
  const timed = lengthened(run, step, origin.slot);
  const graded = had ? { ...timed, value: (had.value ?? 1) + (step.value ?? 1) } : timed;
  const condition = {
    ...conditionFrom(state, graded, { origin, save: run.save }),
    ...(maxHp && { maxHp: Math.max(maxHp, 1 - victim.status.maxHp) }),
    ...(step.grows && { grows: sizesGained(victim.character, step.grows) }),
  };
  const isPlain = !(condition.variant ?? condition.passives ?? condition.triggers);
  if (condition.id === state.game.combat.prone.id && isPlain && victim.status.posture !== "standing") return;
  const isWorse = ({ id, variant, value = 0, maxHp: raised = 0 }: Condition) =>
    id === condition.id &&
    variant === condition.variant &&
    (value > (condition.value ?? 0) || raised > Math.max(0, maxHp || 0));
  if (victim.character.conditions.some((each) => isWorse(each) || isCountingDown(each, condition))) return;
  if (!isImmune(state, victim, condition, tagsOfUse(run), run.user)) {
    afflict(run, victim, condition);
    return;
  }
  logImmunity(run.play, victim, condition);
  if (carriesOthers(condition)) run.unaffected.add(victim.id);
}

/** A push's direction and length, as `inflict` takes them. */
export function pushOf(
  state: State,
  from: Point | undefined,
  victim: Combatant,
  feet: number,
  aside = false,
) {
  const { grid } = rowOf(state, "encounters", victim.token.encounter).map;
  const middle = middleOf(grid, victim.figure);
  const { facing } = victim.token;
  const isApart = from && (from.x !== middle.x || from.y !== middle.y);
  const away = isApart ? facingToward(grid, from, middle) : { x: 0 - facing.x, y: 0 - facing.y };
  const straight = feet < 0 ? { x: 0 - away.x, y: 0 - away.y } : away;
  // Two points round the compass keeps the victim beside the user, on squares and on hexes.
  const compass = directionsOf(grid);
  const turned = compass[(compass.findIndex((each) => sameCell(each, straight)) + 2) % compass.length];
  const push = (aside && turned) || straight;
  return { push, cells: Math.ceil(Math.abs(feet) / FEET_PER_CELL) };
}

/** For the card, if this push would send its victim over an edge. */
export function fallNotesOf(state: State, from: Point | undefined, victim: Combatant, step: StepOf<"push">) {
  const { push, cells } = pushOf(state, from, victim, step.feet, step.aside);
  return pushNotes(state, victim, push, cells);
}

export function regain(run: Run, step: StepOf<"regain">, { character }: Combatant): void {
  const pool = poolNamed(run.play.state, character, step.pool);
  const { left = 0, most = 0 } = pool ?? {};
  const total = left + rollOnce(run, step, step.pool);
  if (pool) setLeft(run.play, character, pool, Math.min(most, total));
  if (step.beyond && total > most) makeSlots(run.play, character, step.pool, total - most);
}

export function grantActions({ play }: Run, { count }: StepOf<"extra-action">, { id }: Combatant): void {
  const { token } = combatantOf(play.state, id);
  play.put("tokens", [{ ...token, spent: { ...token.spent, actions: token.spent.actions - count } }]);
}

function anyoneInReach({ play, user }: Run): Combatant | undefined {
  const { figure, token } = combatantOf(play.state, user.id);
  const board = boardOf(play.state, token.encounter);
  const near = board.figures.filter(
    (other) => other.id !== figure.id && other.posture !== "down" && threatens(board, figure, other),
  );
  const face = near.length > 1 ? play.roll(dice(1, near.length), `${user.name}: whom`, user).total : 1;
  const picked = near[face - 1];
  return picked && combatantOf(play.state, picked.id);
}

export function attackWithWeapon(
  run: Run,
  { weapon, atRandom }: StepOf<"weapon-attack">,
  aimedAt: Combatant,
): void {
  const { play, card } = run;
  const target = atRandom ? anyoneInReach(run) : aimedAt;
  if (!target) return;
  const situation = { ...situationOf(play.state, run, target), unwatched: true };
  const plan = play.state.game.combat.planWeaponAttack(situation, weapon);
  const before = play.events.length;
  if (!plan.objection || (card && play.forced)) plan.resolve(play);
  const result = play.events.slice(before).find((event) => event.result)?.result;
  run.latest.hit = result === "hit" || result === "critical";
}

export function revive(run: Run, step: StepOf<"revive">, patient: Combatant): void {
  const { play, user } = run;
  const { combat } = play.state.game;
  if (patient.status.posture !== "dead" || !combat.revive) return;
  const healing = step.amount ? rollOnce(run, step, "healing") : patient.status.maxHp;
  inflict(play, user, { target: patient.id, healing, kind: combat.spellHealing, revives: true });
}

export function stabilize({ play }: Run, _: unknown, patient: Combatant): void {
  const perils = rulesWith(play.state, "perils").flatMap((rule) => rule.perils(play.state, patient));
  for (const { stop } of perils) stop(play);
}
