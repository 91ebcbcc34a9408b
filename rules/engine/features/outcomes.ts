// The small steps that are done to one creature: a death, a push, a use regained, a blow or a revival.

import {
  directionsOf,
  FEET_PER_CELL,
  facingToward,
  middleOf,
  type Point,
  sameCell,
  threatens,
} from "../../geometry";
import type { StepOf } from "../../records/features/feature";
import { rowOf } from "../../records/lookup";
import { type Combatant, combatantOf } from "../core/combatant";
import { rulesWith } from "../core/rules-on";
import type { State } from "../core/state";
import { dice } from "../dice/dice";
import { boardOf } from "../fight/board";
import { inflict } from "../fight/effects";
import { pushNotes } from "../fight/falling";
import { situationOf } from "./attack-step";
import { makeSlots, poolNamed, setLeft } from "./resources";
import { type Run, rollOnce } from "./use";

export function kill({ play, user }: Run, victim: Combatant): void {
  inflict(play, user, { target: victim.id, source: user.id, death: true });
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
