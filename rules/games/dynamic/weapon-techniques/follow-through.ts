import { dealDamage } from "../../../engine/combat/damage";
import type { AttackResult } from "../../../engine/core/combat";
import { areFoes, type Combatant, combatantOf, isOut } from "../../../engine/core/combatant";
import { words } from "../../../engine/core/phrase";
import type { Play } from "../../../engine/core/play";
import type { State } from "../../../engine/core/state";
import { boardOf } from "../../../engine/fight/board";
import { inflict } from "../../../engine/fight/effects";
import { pushNotes } from "../../../engine/fight/falling";
import { isActing } from "../../../engine/fight/fight";
import { facingTo } from "../../../engine/fight/movement";
import { type Cell, directionsOf, FEET_PER_CELL, figureAt, figuresNear, inReach } from "../../../geometry";
import { weaponInHand } from "../../../supplements/gear/weapons-in-hand";
import { grantMovement } from "../core/actions";
import { describeOutcome, rollCheck } from "../core/checks";
import { afflict, type ConditionName, condition } from "../core/condition-list";
import { grabbedBy, isTooLargeFor } from "../core/maneuvers";
import { attackParts, statBonus, statModifiers } from "../core/numbers";
import { inflictPersistent } from "../core/persistent-damage";
import { stackedTotal } from "../core/stacking";
import type { Strike } from "../core/strike";
import { holdable } from "../core/weapons";
import { sheetOf } from "../sheet/sheet";
import { plainBlow } from "../strike/numbers";
import { acOfOther } from "../strike/procedure";
import { labelOf, type Save } from "../terms";
import { RULE } from "./book";
import type { TechniqueEffect } from "./technique";

/** These end in their own ways. */
const UNTIMED = ["prone", "frightened", "stunned"];

function resists(
  play: Play,
  { actor, weapon, ranged }: Strike,
  victim: Combatant,
  save: Save | "none",
): boolean {
  if (save === "none") return false;
  const difficulty = 10 + stackedTotal(attackParts(play.state, sheetOf(actor.character), weapon, ranged));
  const bonus = statBonus(play.state, victim.character, save);
  const modifiers = statModifiers(play.state, victim.character, save);
  const outcome = rollCheck(play, victim, `${labelOf(save)} save`, { modifiers, bonus, difficulty });
  play.log({
    text: words`${victim} rolls ${labelOf(save)}: ${describeOutcome(outcome, difficulty)}.`,
    headline: words`${victim} ${outcome.degree >= 0 ? "saves" : "fails the save"}`,
    tokens: [actor.id],
  });
  return outcome.degree >= 0;
}

function hinder(play: Play, actor: Combatant, victim: Combatant, name: ConditionName, value: number): void {
  const about = name === "goaded" ? actor.id : undefined;
  const fresh = name === "grabbed" ? grabbedBy(actor) : { ...condition(name, value), about };
  const expires = UNTIMED.includes(name) ? fresh.expires : "next-turn-end";
  afflict(play, actor, victim, { ...fresh, rule: RULE, expires });
}

function disarm(play: Play, strike: Strike, victim: Combatant, save: Save | "none"): void {
  const weapon = weaponInHand(victim.character, holdable(victim.character));
  if (!weapon || resists(play, strike, victim, save)) return;
  inflict(play, strike.actor, { target: victim.id, disarm: weapon.name });
}

type Forcing = { kind: "push" | "pull" | "swing"; amount: number };

function isForcing(effect: TechniqueEffect): effect is TechniqueEffect & Forcing {
  return effect.kind === "push" || effect.kind === "pull" || effect.kind === "swing";
}

function wayOf(state: State, actor: Combatant, victim: Combatant, { kind }: Forcing): Cell {
  if (kind === "pull") return facingTo(state, victim, actor);
  const away = facingTo(state, actor, victim);
  if (kind === "push") return away;
  // Two points round the compass keeps the victim beside the attacker, on squares and on hexes.
  const compass = directionsOf(boardOf(state, victim.token.encounter).terrain.grid);
  const point = compass.findIndex(({ x, y }) => x === away.x && y === away.y);
  return compass[(point + 2) % compass.length] ?? away;
}

function force(play: Play, actor: Combatant, victim: Combatant, forcing: Forcing): void {
  if (isTooLargeFor(actor, victim)) return;
  const push = wayOf(play.state, actor, victim, forcing);
  inflict(play, actor, { target: victim.id, push, cells: forcing.amount });
}

/** What the card says if the effect would send the target over an edge. */
export function fallNotes({ state, actor, target }: Strike, effect: TechniqueEffect): string[] {
  if (!isForcing(effect) || isTooLargeFor(actor, target)) return [];
  return pushNotes(state, target, wayOf(state, actor, target, effect), effect.amount);
}

function beside({ board, actor, target, weapon, ranged }: Strike): string[] {
  return figuresNear(board, target.figure, FEET_PER_CELL)
    .filter((other) => ranged || inReach(board, actor.figure, other, weapon.reach))
    .map(({ id }) => id);
}

function behind({ state, board, actor, target }: Strike): string[] {
  const step = facingTo(state, actor, target);
  let { at } = target.figure;
  while (figureAt(board, at)?.id === target.id) at = { x: at.x + step.x, y: at.y + step.y };
  const figure = figureAt(board, at);
  return figure && inReach(board, target.figure, figure, FEET_PER_CELL) ? [figure.id] : [];
}

function strikeAnother(play: Play, strike: Strike, ids: string[], { total }: AttackResult): void {
  const { actor } = strike;
  const foes = ids
    .map((id) => combatantOf(play.state, id))
    .filter((each) => areFoes(actor, each) && !isOut(each));
  const [first] = foes;
  if (!first) return;
  const options = foes.map(({ id, name }) => ({ value: id, label: name }));
  const victim =
    foes.length > 1
      ? combatantOf(play.state, play.choose("Whom else does it strike?", options, first.id, actor.id))
      : first;
  const ac = acOfOther(strike, victim);
  play.log({
    text: words`The blow carries on to ${victim}: ${total} against AC ${ac}.`,
    headline: words`The blow carries on to ${victim}`,
    tokens: [actor.id],
  });
  if (total >= ac) dealDamage(play, { ...plainBlow(strike), victim });
}

function afflictTarget(play: Play, strike: Strike, effect: TechniqueEffect): void {
  const { actor } = strike;
  const victim = combatantOf(play.state, strike.target.id);
  if (victim.status.posture === "dead") return;
  if (effect.kind === "disarm") disarm(play, strike, victim, effect.save);
  if (effect.kind === "persistent") inflictPersistent(play, actor, victim, { ...effect, rule: RULE });
  if (isForcing(effect)) force(play, actor, victim, effect);
  if (effect.kind === "condition" && !resists(play, strike, victim, effect.save))
    hinder(play, actor, victim, effect.condition, effect.amount);
}

export function followThrough(
  play: Play,
  strike: Strike,
  outcome: AttackResult,
  effect: TechniqueEffect,
): void {
  const { actor } = strike;
  if (effect.kind === "exposed")
    afflict(play, actor, actor, { ...condition("off-guard"), rule: RULE, expires: "next-turn-start" });
  if (effect.kind === "step" && isActing(play.state, actor))
    grantMovement(play, actor, effect.amount * FEET_PER_CELL, RULE);
  if (outcome.degree < 0) return;
  if (effect.kind === "sweep") strikeAnother(play, strike, beside(strike), outcome);
  if (effect.kind === "run-through") strikeAnother(play, strike, behind(strike), outcome);
  afflictTarget(play, strike, effect);
}
