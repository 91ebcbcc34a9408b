import type { Combatant } from "../../../engine/core/combatant";
import { buildCheck, type Check, type Modifier } from "../../../engine/core/modifiers";
import { cover } from "../../../geometry";
import type { Blow, DamageRoll } from "../core/blow";
import { D20 } from "../core/checks";
import { acParts, attackAbility, attackParts, carriedModifiers, weaponDamage } from "../core/numbers";
import { dynamicRules } from "../core/rule";
import { stack, stackedTotal } from "../core/stacking";
import type { Strike } from "../core/strike";
import { readDice } from "../sheet/shapes";
import { sheetOf } from "../sheet/sheet";

function defenseOf(strike: Strike): Modifier[] {
  const { state, target } = strike;
  return [
    ...acParts(state, sheetOf(target.character)),
    ...carriedModifiers(state, target.character, { name: "ac", ability: "agility" }),
    ...dynamicRules(state).flatMap((rule) => rule.defenseModifiers?.(strike) ?? []),
  ];
}

export function checkOf(strike: Strike): Check {
  const { state, intent, actor, weapon, ranged } = strike;
  const sheet = sheetOf(actor.character);
  const modifiers = [
    ...attackParts(state, sheet, weapon, ranged),
    ...carriedModifiers(state, actor.character, {
      name: "attack",
      ability: attackAbility(sheet, weapon, ranged),
    }),
    ...dynamicRules(state).flatMap((rule) => rule.attackModifiers?.(strike) ?? []),
  ];
  return buildCheck(intent, { dice: D20, modifiers, against: "AC", defense: defenseOf(strike) }, stack);
}

/** The AC of someone else whom the same Strike comes at. */
export function acOfOther(strike: Strike, target: Combatant): number {
  return stackedTotal(
    defenseOf({ ...strike, target, cover: cover(strike.board, strike.actor.figure, target.figure) }),
  );
}

function damageOf({ state, actor, weapon, style }: Strike): DamageRoll[] {
  if (style.share === "none") return [];
  const { count, sides, bonus } = weaponDamage(sheetOf(actor.character), weapon);
  const ability = weapon.reach > 0 ? "strength" : undefined;
  const carried = stackedTotal(carriedModifiers(state, actor.character, { name: "damage", ability }));
  const main = {
    count: count === 0 ? 0 : Math.max(1, count + style.dice),
    sides,
    bonus: bonus + carried + style.damage,
    type: weapon.type,
  };
  const extra = readDice(weapon.extraDamage);
  return extra ? [main, { ...extra, type: weapon.extraType }] : [main];
}

/** A Strike's blow against its target, short of any critical. */
export function blowOf(strike: Strike): Blow {
  const { actor, target, weapon, style } = strike;
  return {
    source: actor,
    victim: target,
    damage: damageOf(strike),
    increments: 0,
    deadly: readDice(weapon.deadly),
    halved: style.share === "half",
    ignoresResistance: style.ignores.includes("resistance"),
  };
}
