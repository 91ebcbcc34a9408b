import type { Checks, Outcomes, SpecialAttack } from "../../engine/core/improvising";
import { baseModifier, isDoomed } from "../../engine/core/modifiers";
import { dice } from "../../engine/dice/dice";
import { inflict } from "../../engine/fight/effects";
import type { Special } from "../../records/special";
import { planAttackWith } from "./attack";
import type { AttackMode } from "./attack-modes";
import type { Base } from "./base";
import { checkModifiersOf, saveModifiersOf, statModifier } from "./checks";
import { PRONE } from "./conditions";
import { plainDamage } from "./damage";
import type { Harm } from "./harm";

/** Anything but a spell that carries no farther than this is a melee attack. */
const LONGEST_REACH = 10;

/** On any base a check is met or missed, with no criticals. */
export function checksOn(base: Base): Checks {
  const { dice, stats, saves, contestBase, spellBase, castingStat } = base;
  return {
    dice,
    stats,
    saves,
    usualStat: castingStat,
    usualDifficulty: contestBase,
    against: "Difficulty",
    modifiers: (state, actor, stat, kind) =>
      kind === "save" ? saveModifiersOf(state, actor, stat) : checkModifiersOf(state, actor, stat),
    opposition: (state, opponent, stat) => [
      baseModifier("Base", stat === castingStat ? spellBase : contestBase),
      statModifier(state, opponent, stat),
    ],
    judge: ({ modifiers, bonus, difficulty }, { total }) =>
      total + bonus >= difficulty && !isDoomed(modifiers) ? 0 : -1,
  };
}

function asAttackMode(attack: SpecialAttack): AttackMode {
  const { special, bands, damage } = attack;
  const { name, kind, range, bonus } = special;
  const isMelee = kind !== "spell" && range <= LONGEST_REACH;
  const ranged = kind === "spell" ? "spell" : "shot";
  return {
    id: "special",
    name,
    phrase: name.toLowerCase(),
    kind: isMelee ? "melee" : ranged,
    stat: isMelee ? "strength" : "agility",
    attackBonus: bonus,
    damage: plainDamage(dice(damage?.count ?? 0, damage?.sides ?? 6), damage?.bonus ?? 0),
    damageTypes: damage?.type ? [damage.type] : [],
    reach: isMelee ? range : 0,
    bands: isMelee ? [] : bands,
    special: attack,
  };
}

export function outcomesWith(stock: () => Special[]): Outcomes {
  return {
    planAttack: (situation, attack) => planAttackWith(situation, asAttackMode(attack)),
    harm(play, { source, victim }, { amount, type }) {
      const harm: Harm = { amount, magical: true, ...(type && type !== "plain" && { type }) };
      inflict(play, source ?? victim, { target: victim.id, harm, label: `${amount} damage` });
    },
    restore: (play, { source, victim }) =>
      inflict(play, source ?? victim, { target: victim.id, healing: 0, kind: "magical" }),
    magicalHealing: "magical",
    prone: PRONE,
    stock,
  };
}
