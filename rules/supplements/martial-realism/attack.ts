import { Refusal } from "../../basics/refusal";
import { choice, type Plan, type Situation } from "../../engine/core/action";
import { rangeOf } from "../../engine/core/attack";
import type { Combatant } from "../../engine/core/combatant";
import { baseModifier, buildCheck, type Check, type Modifier } from "../../engine/core/modifiers";
import type { State } from "../../engine/core/state";
import { cover, distance, inReach } from "../../geometry";
import { isDropped } from "../gear/weapons-in-hand";
import { type AttackMode, attackModesOf, isHarmless, isMakeshift, isMelee } from "./attack-modes";
import { damageOf, isAlwaysCritical, resolveRoll, resolveSureHit } from "./attack-resolution";
import { baseOf } from "./base";
import { actionModifiersOf } from "./checks";
import { describeDamage } from "./damage";
import { type MartialAttack, type MartialRule, martialRules } from "./rule";
import { sheetOf } from "./sheet";

function attackWith(situation: Situation, mode: AttackMode): MartialAttack {
  const { state, board, intent, actor, target, unwatched } = situation;
  const feet = distance(board, actor.figure, target.figure);
  const weaponName = mode.weapon?.natural ? undefined : mode.weapon?.name;
  const followUp = isOwedFollowUp(state, actor);
  const attack = { state, board, intent, actor, target, unwatched, mode, weaponName, feet, followUp };
  if (isMelee(mode)) return attack;
  const band = mode.bands.slice(0, -1).filter((end) => feet > end).length;
  const straight = {
    ...attack,
    missile: { bands: mode.bands, band, arc: false, thrown: mode.kind === "thrown" },
  };
  const arc = martialRules(state).some((rule) => rule.arcs?.(straight));
  return { ...attack, missile: { ...straight.missile, arc } };
}

export function isOwedFollowUp(state: State, actor: Combatant): boolean {
  return martialRules(state).some((rule) => rule.owesFollowUp?.(actor));
}

export function whyClosed(state: State, actor: Combatant, mode: AttackMode): string | undefined {
  if (mode.weapon && isDropped(actor.character, mode.weapon)) return "Dropped";
  return firstAnswer(state, (rule) => rule.whyUnavailable?.(actor, mode));
}

export function reachObjection({ board, actor, target }: Situation, reach: number): string | undefined {
  if (inReach(board, actor.figure, target.figure, reach)) return undefined;
  const feet = distance(board, actor.figure, target.figure);
  return feet <= reach
    ? `A wall keeps ${target.name} out of reach.`
    : `${target.name} is out of reach, ${feet} ft away.`;
}

function shotObjection({ board, actor, target, feet }: MartialAttack, range: number): string | undefined {
  if (cover(board, actor.figure, target.figure).degree === "full") return `${target.name} is in full cover.`;
  return feet > range ? `${target.name} is ${feet} ft away, beyond the range of ${range} ft.` : undefined;
}

function objectionTo(attack: MartialAttack): string | undefined {
  if (attack.target.status.posture === "dead") return `${attack.target.name} is already dead.`;
  const blocked = attack.missile
    ? shotObjection(attack, rangeOf(attack.missile))
    : reachObjection(attack, attack.mode.reach);
  return blocked ?? firstAnswer(attack.state, (rule) => rule.attackObjection?.(attack));
}

function firstAnswer<T>(state: State, ask: (rule: MartialRule) => T | undefined): T | undefined {
  for (const rule of martialRules(state)) {
    const answer = ask(rule);
    if (answer !== undefined) return answer;
  }
  return undefined;
}

/** Lower is better: a proper weapon in reach, a spell, a bow, a throw, a clumsy weapon, and last of all fists. */
function rankOf(attack: MartialAttack): number {
  const { kind } = attack.mode;
  if (isMakeshift(attack.mode)) return 7;
  if (kind === "melee" && damageOf(attack).improvised) return 2;
  return { melee: 1, spell: 3, shot: 4, thrown: 5, unarmed: 6 }[kind];
}

function pickAttack(situation: Situation, serves: (mode: AttackMode) => boolean) {
  const { state, intent, actor } = situation;
  const atHand = attackModesOf(state, sheetOf(actor)).filter(serves);
  const named = atHand.find(({ id }) => id === intent.choices.weapon);
  const isSettled = situation.unwatched && named && !whyClosed(state, actor, named);
  const candidates = (isSettled ? [named] : atHand).map((mode) => {
    const attack = attackWith(situation, mode);
    const closed = whyClosed(state, actor, mode);
    return { attack, closed, objection: closed ?? objectionTo(attack), rank: rankOf(attack) };
  });
  const ranked = candidates.filter(({ closed }) => !closed).sort((a, b) => a.rank - b.rank);
  // With nothing that can reach, a bow's objection says more than a dagger's.
  const farReaching = ranked.find(({ attack }) => attack.mode.kind === "shot");
  const best =
    ranked.find(({ attack, objection }) => !objection && !isMakeshift(attack.mode)) ??
    farReaching ??
    ranked[0];
  const options = candidates.map(({ attack, closed }) => {
    const { id, name } = attack.mode;
    return { value: id, label: name, note: describeDamage(damageOf(attack)), closed };
  });
  const weapon = choice(intent, { id: "weapon", label: "Weapon", options }, best?.attack.mode.id);
  const picked = candidates.find(({ attack }) => attack.mode.id === weapon.value) ?? candidates[0];
  if (!picked) throw new Refusal(`${actor.name} has nothing to attack with.`);
  return { ...picked, weapon };
}

function ownBonus({ state, actor, mode }: MartialAttack): Modifier[] {
  const base = baseOf(state);
  if (!mode.special) return base.toHit(sheetOf(actor), mode);
  const { special, stat } = mode.special;
  if (special.total !== undefined) return [baseModifier(special.name, special.total)];
  const bonus = special.bonus === 0 ? [] : [baseModifier(special.name, special.bonus)];
  return [base.stat(sheetOf(actor), stat), ...bonus];
}

function checkFor(attack: MartialAttack): Check {
  const { state, intent, target } = attack;
  const rules = martialRules(state);
  const base = baseOf(state);
  return buildCheck(intent, {
    dice: base.dice,
    modifiers: [
      ...ownBonus(attack),
      ...rules.flatMap((rule) => rule.attackModifiers?.(attack) ?? []),
      ...actionModifiersOf(attack),
    ],
    against: base.defenseName,
    defense: [
      ...base.defense(state, sheetOf(target)),
      ...rules.flatMap((rule) => rule.defenseModifiers?.(attack) ?? []),
    ],
  });
}

/** `serves` narrows the choice of weapon. */
export function planAttack(situation: Situation, serves = (_: AttackMode) => true): Plan {
  const { attack, weapon, objection } = pickAttack(situation, serves);
  const plan = planOf(attack, objection);
  return { ...plan, choices: [weapon, ...(plan.choices ?? [])] };
}

/** For a way to attack that is not among the sheet's, such as a spell. */
export function planAttackWith(situation: Situation, mode: AttackMode): Plan {
  const attack = attackWith(situation, mode);
  return planOf(attack, whyClosed(situation.state, situation.actor, mode) ?? objectionTo(attack));
}

function planOf(attack: MartialAttack, objection: string | undefined): Plan {
  const { state, missile } = attack;
  const choices = martialRules(state).flatMap((rule) => rule.attackChoices?.(attack) ?? []);
  const plan = { choices, missile, objection, harmful: true };
  const sure = firstAnswer(state, (rule) => rule.sureHit?.(attack));
  const critical = sure?.critical || isAlwaysCritical(attack);
  const notes = martialRules(state).flatMap((rule) => rule.attackNotes?.(attack) ?? []);
  const damage =
    attack.unwatched || sure?.finishing || isHarmless(attack.mode)
      ? []
      : [`Damage ${describeDamage(damageOf(attack, critical))}`, ...notes];
  if (sure)
    return { ...plan, notes: [sure.note, ...damage], resolve: (play) => resolveSureHit(play, attack, sure) };
  const check = checkFor(attack);
  return { ...plan, check, notes: damage, resolve: (play) => resolveRoll(play, attack, check) };
}
