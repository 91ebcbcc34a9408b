import { choice, type Plan, type Situation } from "../engine/actions/action";
import { baseModifier, buildCheck, type Check } from "../engine/actions/modifiers";
import type { Combatant } from "../engine/fight/combatant";
import { Refusal } from "../engine/play/refusal";
import type { State } from "../engine/records/state";
import { cover, distance, inReach } from "../geometry";
import { damageOf, resolveRoll, resolveSureHit } from "./attack-resolution";
import { actionModifiersOf, statModifier, TWO_DICE } from "./checks";
import { describeDamage } from "./damage";
import { defenseOf } from "./defense";
import { isMelee, type Means, meansOf } from "./means";
import { type MartialAttack, type MartialRule, martialRules } from "./rule";
import { sheetOf } from "./sheet";

function attackWith(situation: Situation, means: Means): MartialAttack {
  const { state, board, actor, target } = situation;
  const feet = distance(board, actor.figure, target.figure);
  const attack = { ...situation, means, feet, followUp: isOwedFollowUp(state, actor) };
  if (isMelee(means)) return attack;
  const band = means.bands.slice(0, -1).filter((end) => feet > end).length;
  const straight = { ...attack, missile: { bands: means.bands, band, arc: false } };
  const arc = martialRules(state).some((rule) => rule.arcs?.(straight));
  return { ...attack, missile: { ...straight.missile, arc } };
}

export function isOwedFollowUp(state: State, actor: Combatant): boolean {
  return martialRules(state).some((rule) => rule.owesFollowUp?.(actor));
}

export function whyClosed(state: State, actor: Combatant, means: Means): string | undefined {
  return firstAnswer(state, (rule) => rule.closesMeans?.(actor, means));
}

export function reachObjection({ board, actor, target }: Situation, reach: number): string | undefined {
  if (inReach(board, actor.figure, target.figure, reach)) return undefined;
  const feet = distance(board, actor.figure, target.figure);
  return feet <= reach
    ? `A wall keeps ${target.name} out of reach.`
    : `${target.name} is out of reach, ${feet} ft away.`;
}

function fullCoverObjection({ board, actor, target }: Situation): string | undefined {
  return cover(board, actor.figure, target.figure).degree === "full"
    ? `${target.name} is in full cover.`
    : undefined;
}

function objectionTo(attack: MartialAttack): string | undefined {
  if (attack.target.status.posture === "dead") return `${attack.target.name} is already dead.`;
  const blocked = attack.missile ? fullCoverObjection(attack) : reachObjection(attack, attack.means.reach);
  return blocked ?? firstAnswer(attack.state, (rule) => rule.attackObjection?.(attack));
}

function firstAnswer<T>(state: State, ask: (rule: MartialRule) => T | undefined): T | undefined {
  return martialRules(state)
    .map(ask)
    .find((answer) => answer !== undefined);
}

/** Lower is better: a proper weapon in reach, a spell, a bow, a throw, a clumsy weapon, and last of all fists. */
function rankOf(attack: MartialAttack): number {
  const { kind, weapon } = attack.means;
  if (kind === "melee" && !weapon) return 7;
  if (kind === "melee" && damageOf(attack).improvised) return 2;
  return { melee: 1, spell: 3, shot: 4, thrown: 5, unarmed: 6 }[kind];
}

function pickAttack(situation: Situation, allows: (means: Means) => boolean) {
  const { state, intent, actor } = situation;
  const candidates = meansOf(state, sheetOf(actor))
    .filter(allows)
    .map((means) => {
      const attack = attackWith(situation, means);
      const closed = whyClosed(state, actor, means);
      return { attack, closed, objection: closed ?? objectionTo(attack), rank: rankOf(attack) };
    });
  const ranked = candidates.filter(({ closed }) => !closed).sort((a, b) => a.rank - b.rank);
  // With nothing that can reach, a bow's objection says more than a dagger's.
  const farReaching = ranked.find(
    ({ attack }) => attack.means.kind === "shot" || attack.means.kind === "spell",
  );
  const best = ranked.find(({ objection }) => !objection) ?? farReaching ?? ranked[0];
  const options = candidates.map(({ attack, closed }) => {
    const { id, name } = attack.means;
    return { value: id, label: name, note: describeDamage(damageOf(attack)), closed };
  });
  const weapon = choice(intent, { id: "weapon", label: "Weapon", options }, best?.attack.means.id);
  const picked = candidates.find(({ attack }) => attack.means.id === weapon.value) ?? candidates[0];
  if (!picked) throw new Refusal(`${actor.name} has nothing to attack with.`);
  return { ...picked, weapon };
}

function checkFor(attack: MartialAttack): Check {
  const { state, intent, actor, target, means } = attack;
  const rules = martialRules(state);
  return buildCheck(intent, {
    dice: TWO_DICE,
    modifiers: [
      statModifier(actor, means.stat),
      ...(means.attackBonus === 0 ? [] : [baseModifier(means.name, means.attackBonus)]),
      ...rules.flatMap((rule) => rule.attackModifiers?.(attack) ?? []),
      ...actionModifiersOf(attack),
    ],
    against: "Defense",
    defense: [
      ...defenseOf(state, sheetOf(target)),
      ...rules.flatMap((rule) => rule.defenseModifiers?.(attack) ?? []),
    ],
  });
}

export function planAttack(situation: Situation, allows = (_: Means) => true): Plan {
  const { attack, weapon, objection } = pickAttack(situation, allows);
  const { state, missile } = attack;
  const choices = [weapon, ...martialRules(state).flatMap((rule) => rule.attackChoices?.(attack) ?? [])];
  const plan = { choices, missile, objection, harmful: true };
  const sure = firstAnswer(state, (rule) => rule.sureHit?.(attack));
  const damage = sure?.finishing ? [] : [`Damage ${describeDamage(damageOf(attack, sure?.critical))}`];
  if (sure)
    return { ...plan, notes: [sure.note, ...damage], resolve: (play) => resolveSureHit(play, attack, sure) };
  const check = checkFor(attack);
  return { ...plan, check, notes: damage, resolve: (play) => resolveRoll(play, attack, check) };
}
