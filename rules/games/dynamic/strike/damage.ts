import { memoByIdentity } from "../../../basics/memo-by-identity";
import type { Blow } from "../../../engine/core/combat";
import type { DamagePart } from "../../../engine/core/events";
import { sum } from "../../../engine/dice/dice";
import { partOf } from "../core/blow";
import { weaponDamage } from "../core/numbers";
import type { Strike } from "../core/strike";
import { readDice } from "../sheet/shapes";
import { sheetOf } from "../sheet/sheet";

const ownDamage = memoByIdentity<DamagePart[]>();

function damageOf({ actor, weapon, ofFeature }: Strike): DamagePart[] {
  if (ofFeature) return ofFeature.damage.map((part) => ({ ...part, least: 1 }));
  const sheet = sheetOf(actor.character);
  return ownDamage(weapon, [sheet.abilities], () => {
    const main = partOf(weaponDamage(sheet, weapon), weapon.type);
    const extra = readDice(weapon.extraDamage);
    return extra ? [main, partOf(extra, weapon.extraType)] : [main];
  });
}

const isFlat = ({ terms, type }: DamagePart) => terms.length === 0 && !type;

/** A Strike's blow, short of any critical. Flat changes join the weapon's own damage, so that it rolls at least 1. */
export function plainBlow(strike: Strike, more: DamagePart[] = []): Blow {
  const { actor, target, weapon, tags } = strike;
  const [main, ...others] = damageOf(strike);
  const flat = sum(more.filter(isFlat).map(({ bonus }) => bonus));
  return {
    source: actor,
    victim: target,
    parts: main
      ? [{ ...main, bonus: main.bonus + flat }, ...others, ...more.filter((part) => !isFlat(part))]
      : [],
    deadly: weapon.deadly || undefined,
    details: { tags: [...tags] },
  };
}
