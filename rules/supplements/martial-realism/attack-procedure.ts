// Martial Realism's part in the engine's attack, on any base.

import { criticalsGained } from "../../engine/combat/attack";
import type { AttackProcedure, Blow } from "../../engine/core/combat";
import type { DamagePart } from "../../engine/core/events";
import { baseModifier, type Modifier, totalOf } from "../../engine/core/modifiers";
import { firstAnswer } from "../../engine/core/rules-on";
import { rangeOf } from "../../engine/dice/dice";
import { conditionOn } from "../../engine/fight/conditions";
import { LIT_TORCH } from "../improvising/torches";
import { isHarmless } from "./attack-modes";
import { baseOf } from "./base";
import { type Damage, describeDamage, partsOf } from "./damage";
import { type MartialAttack, martialRules } from "./rule";
import { type BodyPart, sheetOf } from "./sheet";

/** Whether a grapple or a torch fills the attacker's other hand. */
const isHandBusy = ({ state, actor }: MartialAttack) =>
  conditionOn(actor, LIT_TORCH.id) !== undefined ||
  martialRules(state, "fillsHand").some((rule) => rule.fillsHand(actor));

export function damageOf(attack: MartialAttack, critical = false, more: DamagePart[] = []): Damage {
  const { state, mode } = attack;
  const maximised =
    critical && martialRules(state, "sureHit").some((rule) => rule.sureHit(attack)?.maximised);
  const plain: Damage = {
    ...mode.damage,
    ...(mode.inOneHand && isHandBusy(attack) && { dice: mode.inOneHand }),
    extras: [...(mode.damage.extras ?? []), ...more],
    critical,
    maximised,
  };
  return martialRules(state, "damage").reduce((damage, rule) => rule.damage(damage, attack), plain);
}

export function locationOf(attack: MartialAttack): BodyPart | undefined {
  return firstAnswer(martialRules(attack.state, "location"), (rule) => rule.location(attack));
}

const sureHit = (attack: MartialAttack) =>
  firstAnswer(martialRules(attack.state, "sureHit"), (rule) => rule.sureHit(attack));

function blowWith(
  { state, actor, target, mode }: MartialAttack,
  damage: Damage,
  type = mode.damageTypes[0],
): Blow {
  const mindsTopFace =
    !damage.improvised && !damage.critical && martialRules(state, "mindsTopFace").length > 0;
  const parts = isHarmless(mode) ? [] : partsOf(damage, type ?? "", baseOf(state).leastDamage);
  // A net or a tendril only holds, unless something is added to the hit.
  const dealsAny = parts.some(({ terms, bonus, least }) => terms.length > 0 || bonus !== 0 || least);
  return { source: actor, victim: target, parts: dealsAny ? parts : [], mindsTopFace };
}

function toHit({ state, actor, mode, ofFeature }: MartialAttack): Modifier[] {
  const base = baseOf(state);
  if (!ofFeature) return base.toHit(sheetOf(actor), mode);
  const { name, stat, bonus, total } = ofFeature;
  if (total !== undefined) return [baseModifier(name, total)];
  return [base.stat(sheetOf(actor), stat), ...(bonus === 0 ? [] : [baseModifier(name, bonus)])];
}

export const procedure: AttackProcedure<MartialAttack> = {
  against: (state) => baseOf(state).defenseName,
  toHit,
  defense: ({ state, target }) => baseOf(state).defense(state, sheetOf(target)),
  sureHit,
  judge({ dice, bonus, difficulty }, { total }) {
    const { least, most } = rangeOf(dice);
    if (total === most) return 1;
    if (total === least) return -2;
    return total + bonus >= difficulty ? 0 : -1;
  },
  account({ dice, against, difficulty }, { natural, total }) {
    const { least, most } = rangeOf(dice);
    return natural === least || natural === most
      ? `a natural ${natural}`
      : `${total} against ${against} ${difficulty}`;
  },
  withWhat: ({ mode }) => `with ${mode.phrase}`,
  notes(attack, sure) {
    const critical = sure?.critical || criticalsGained(attack) > 0;
    return isHarmless(attack.mode) ? [] : [`Damage ${describeDamage(damageOf(attack, critical))}`];
  },
  blow(play, attack, criticals, more) {
    const { state } = attack;
    const onHitRules =
      sureHit(attack)?.finishing || isHarmless(attack.mode) ? [] : martialRules(state, "onHit");
    const damage = onHitRules.reduce(
      (each, rule) => rule.onHit(play, each, attack),
      damageOf(attack, criticals > 0, more),
    );
    const type = firstAnswer(martialRules(state, "damageType"), (rule) => rule.damageType(attack));
    return { ...blowWith(attack, damage, type), details: { location: locationOf(attack) } };
  },
  strayDefense: ({ state }, victim) => totalOf(baseOf(state).defense(state, sheetOf(victim))),
  strayBlow: (attack) => ({ ...blowWith(attack, attack.mode.damage), details: { tags: [...attack.tags] } }),
};
