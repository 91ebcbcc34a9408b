import type { Blow } from "../../../engine/core/combat";
import type { DamagePart } from "../../../engine/core/events";
import type { Modifier } from "../../../engine/core/modifiers";
import { partOf } from "../core/blow";
import { acParts, attackAbility, attackParts, carriedModifiers, weaponDamage } from "../core/numbers";
import { stackedTotal } from "../core/stacking";
import type { Strike } from "../core/strike";
import { readDice } from "../sheet/shapes";
import { sheetOf } from "../sheet/sheet";

export function acOf({ state, target }: Strike): Modifier[] {
  return [
    ...acParts(state, sheetOf(target.character)),
    ...carriedModifiers(state, target.character, { name: "ac", ability: "agility" }),
  ];
}

export function toHit({ state, actor, weapon, ranged }: Strike): Modifier[] {
  const sheet = sheetOf(actor.character);
  const ability = attackAbility(sheet, weapon, ranged);
  return [
    ...attackParts(state, sheet, weapon, ranged),
    ...carriedModifiers(state, actor.character, { name: "attack", ability }),
  ];
}

function damageOf({ state, actor, weapon, style, ofFeature }: Strike): DamagePart[] {
  if (ofFeature) return ofFeature.damage.map((part) => ({ ...part, least: 1 }));
  if (style.share === "none") return [];
  const { count, sides, bonus } = weaponDamage(sheetOf(actor.character), weapon);
  const ability = weapon.reach > 0 ? "strength" : undefined;
  const carried = stackedTotal(carriedModifiers(state, actor.character, { name: "damage", ability }));
  const main = {
    count: count === 0 ? 0 : Math.max(1, count + style.dice),
    sides,
    bonus: bonus + carried + style.damage,
  };
  const extra = readDice(weapon.extraDamage);
  return [partOf(main, weapon.type), ...(extra ? [partOf(extra, weapon.extraType)] : [])];
}

/** A Strike's blow against its target, short of any critical. */
export function plainBlow(strike: Strike, more: DamagePart[] = []): Blow {
  const { actor, target, weapon, style, tags } = strike;
  const own = damageOf(strike);
  const parts =
    own.length === 0 ? [] : [...own, ...more].map((part) => ({ ...part, halved: style.share === "half" }));
  return {
    source: actor,
    victim: target,
    parts,
    deadly: weapon.deadly || undefined,
    details: { tags: [...tags] },
  };
}
