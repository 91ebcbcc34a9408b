import type { DamagePart } from "../../engine/core/events";
import { type Dice, describeDice, dice } from "../../engine/dice/dice";
import { describeFormula } from "../../engine/dice/formula";

/** What a hit rolls: the weapon's dice and shift, which come to at least 1, then the bonus and extra d6. */
export interface Damage {
  dice: Dice;
  shift: number;
  bonus: number;
  extraDice: number;
  /** Damage of other types, such as the fire on a blade. */
  extras?: DamagePart[];
  improvised?: boolean;
  /** The weapon's dice are not rolled, but count as their highest. */
  maximised?: boolean;
  critical?: boolean;
}

export const NO_DICE = dice(0, 6);

export function plainDamage(rolled: Dice, bonus: number): Damage {
  return { dice: rolled, shift: 0, bonus, extraDice: 0 };
}

export function asImprovised(damage: Damage): Damage {
  return { ...damage, dice: dice(1, 3), shift: 0, improvised: true };
}

export function withExtraDice(damage: Damage, count: number): Damage {
  return { ...damage, extraDice: damage.extraDice + count };
}

function highest({ count, sides }: Dice): number {
  return count * sides;
}

function describeWeaponPart({ dice: rolled, shift, bonus, maximised }: Damage): string {
  if (maximised || rolled.count === 0) return String(Math.max(1, highest(rolled) + shift + bonus));
  const formula = describeDice(rolled, shift + bonus);
  // The dice count as at least 1 before the bonus is added, which the bare formula would hide.
  return shift < 0 && bonus > 0 ? `${formula} (min ${1 + bonus})` : formula;
}

export function describeDamage(damage: Damage): string {
  const { extraDice, extras = [] } = damage;
  return [
    describeWeaponPart(damage),
    ...(extraDice === 0 ? [] : [`${extraDice}d6`]),
    ...extras.map((part) => `${describeFormula(part)} ${part.type}`.trim()),
  ].join(" + ");
}

export function meanOf({ dice: rolled, shift, bonus, extraDice }: Damage): number {
  return (rolled.count * (rolled.sides + 1)) / 2 + shift + bonus + 3.5 * extraDice;
}

/** The damage as the engine rolls it. `least` is what the base lets a hit do at the least. */
export function partsOf(damage: Damage, type: string, least: number): DamagePart[] {
  const { dice: own, shift, bonus, extraDice, extras = [], maximised } = damage;
  const isRolled = own.count > 0 && !maximised;
  const main = {
    terms: isRolled ? [{ ...own, sign: 1 as const }] : [],
    bonus: shift + bonus + (maximised ? highest(own) : 0),
    type,
    least: shift < 0 && isRolled ? Math.max(least, 1 + bonus) : least,
  };
  const extra = {
    terms: [{ ...dice(extraDice, 6), sign: 1 as const }],
    bonus: 0,
    type,
    purpose: "extra damage",
  };
  return [
    main,
    ...(extraDice > 0 ? [extra] : []),
    ...extras.map((part) => ({ purpose: `${part.type || "extra"} damage`, ...part })),
  ];
}
