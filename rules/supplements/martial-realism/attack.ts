import { attackObjection, planAttack } from "../../engine/combat/attack-plan";
import { choice, type Plan, type Situation } from "../../engine/core/action";
import { type FeatureAttack, rangeOf } from "../../engine/core/attack";
import type { Combatant } from "../../engine/core/combatant";
import { firstAnswer } from "../../engine/core/rules-on";
import type { State } from "../../engine/core/state";
import { distance, inReach, isFullyCovered } from "../../geometry";
import { isDropped } from "../gear/weapons-in-hand";
import { type AttackMode, attackModesOf, isMakeshift, isMelee } from "./attack-modes";
import { damageOf, procedure } from "./attack-procedure";
import { describeDamage } from "./damage";
import { type MartialAttack, martialRules } from "./rule";
import { sheetOf } from "./sheet";

function tagsOf(mode: AttackMode): string[] {
  const { kind, name, weapon, damageTypes, tags = [] } = mode;
  const tool =
    mode.id === "feature"
      ? []
      : ["weapon", kind, (weapon?.name ?? name).toLowerCase(), ...(weapon?.twoHanded ? ["two-handed"] : [])];
  return ["attack", isMelee(mode) ? "melee" : "ranged", ...tool, ...damageTypes.slice(0, 1), ...tags];
}

const ringsOf = (state: State, mode: AttackMode) =>
  firstAnswer(martialRules(state, "rings"), (rule) => rule.rings(mode)) ?? mode.bands.slice(-1);

function attackWith(situation: Situation, mode: AttackMode, ofFeature?: FeatureAttack): MartialAttack {
  const { state, board, intent, actor, target, unwatched } = situation;
  const feet = distance(board, actor.figure, target.figure);
  const weaponName = mode.weapon?.natural ? undefined : mode.weapon?.name;
  const followUp = isOwedFollowUp(state, actor);
  const attack = {
    state,
    board,
    intent,
    actor,
    target,
    unwatched,
    mode,
    weaponName,
    feet,
    followUp,
    tags: [
      ...tagsOf(mode),
      `by ${intent.action}`,
      ...Object.keys(intent.choices).filter((id) => intent.choices[id] === "yes"),
    ],
    features: mode.weapon?.features,
    ofFeature,
  };
  if (isMelee(mode)) return attack;
  const band = mode.bands.slice(0, -1).filter((end) => feet > end).length;
  const straight = {
    ...attack,
    missile: { bands: mode.bands, band, arc: false, thrown: mode.kind === "thrown" },
  };
  const arc = martialRules(state, "arcs").some((rule) => rule.arcs(straight));
  const rings = unwatched ? undefined : ringsOf(state, mode);
  return { ...attack, missile: { ...straight.missile, arc, rings } };
}

export function isOwedFollowUp(state: State, actor: Combatant): boolean {
  return martialRules(state, "owesFollowUp").some((rule) => rule.owesFollowUp(actor));
}

const whyDropped = ({ character }: Combatant, { weapon }: AttackMode) =>
  weapon && isDropped(character, weapon) ? "Dropped" : undefined;

export function whyClosed(state: State, actor: Combatant, mode: AttackMode): string | undefined {
  return (
    whyDropped(actor, mode) ??
    firstAnswer(martialRules(state, "whyUnavailable"), (rule) => rule.whyUnavailable(actor, mode))
  );
}

export function reachObjection({ board, actor, target }: Situation, reach: number): string | undefined {
  if (inReach(board, actor.figure, target.figure, reach)) return undefined;
  const feet = distance(board, actor.figure, target.figure);
  return feet <= reach
    ? `A wall keeps ${target.name} out of reach.`
    : `${target.name} is out of reach, ${feet} ft away.`;
}

function shotObjection({ board, actor, target, feet }: MartialAttack, range: number): string | undefined {
  if (isFullyCovered(board.terrain, actor.figure, target.figure)) return `${target.name} is in full cover.`;
  return feet > range ? `${target.name} is ${feet} ft away, beyond the range of ${range} ft.` : undefined;
}

function objectionTo(attack: MartialAttack): string | undefined {
  if (attack.target.status.posture === "dead") return `${attack.target.name} is already dead.`;
  const blocked = attack.missile
    ? shotObjection(attack, rangeOf(attack.missile))
    : reachObjection(attack, attack.mode.reach);
  return blocked ?? attackObjection(attack);
}

/** Lower is better: a proper weapon in reach, a spell, a bow, a throw, a clumsy weapon, and last of all fists. */
function rankOf(attack: MartialAttack): number {
  const { kind } = attack.mode;
  if (isMakeshift(attack.mode)) return 7;
  if (kind === "melee" && damageOf(attack).improvised) return 2;
  return { melee: 1, spell: 3, shot: 4, thrown: 5, unarmed: 6 }[kind];
}

function pickAttack(situation: Situation, serves: (mode: AttackMode) => boolean, isExtra: boolean) {
  const { state, intent, actor } = situation;
  const atHand = attackModesOf(state, sheetOf(actor)).filter(serves);
  const named = atHand.find(({ id }) => id === intent.choices.weapon);
  if (situation.unwatched && named && !whyClosed(state, actor, named)) {
    const attack = attackWith(situation, named);
    const weapon = { id: "weapon", label: "Weapon", value: named.id };
    return { attack, objection: objectionTo(attack), weapon };
  }
  const candidates = atHand.map((mode) => {
    const attack = attackWith(situation, mode);
    const closed = isExtra ? whyDropped(actor, mode) : whyClosed(state, actor, mode);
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
  return picked && { ...picked, weapon };
}

/** `serves` narrows the choice of weapon. An extra attack is a feature's, and is no part of the attack action. */
export function planWeaponAttack(
  situation: Situation,
  serves = (_: AttackMode) => true,
  isExtra = false,
): Plan {
  const picked = pickAttack(situation, serves, isExtra);
  if (!picked) return { objection: `${situation.actor.name} has nothing to attack with.`, resolve() {} };
  const plan = planAttack(procedure, picked.attack, picked.objection);
  return { ...plan, choices: [picked.weapon, ...(plan.choices ?? [])] };
}

/** For a way to attack that is not among the sheet's, such as a spell. */
export function planAttackWith(situation: Situation, mode: AttackMode, ofFeature: FeatureAttack): Plan {
  const attack = attackWith(situation, mode, ofFeature);
  const closed = ofFeature.isSpell ? undefined : whyClosed(situation.state, situation.actor, mode);
  return planAttack(procedure, attack, closed ?? objectionTo(attack));
}
