import type { Combatant } from "../engine/fight/combatant";
import { type Dice, describeDice, dice } from "../engine/play/dice";
import type { Play } from "../engine/play/play";
import type { Harm } from "./harm";

/** What a hit rolls: the weapon's dice and shift, which come to at least 1, then the bonus and extra d6. */
export interface Damage {
  dice: Dice;
  shift: number;
  bonus: number;
  extraDice: number;
  improvised?: boolean;
  /** The weapon's dice are not rolled, but count as their highest. */
  maximised?: boolean;
  critical?: boolean;
}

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
  const own = describeWeaponPart(damage);
  return damage.extraDice === 0 ? own : `${own} + ${damage.extraDice}d6`;
}

export function rollDamage(
  play: Play,
  { name, side }: Combatant,
  damage: Damage,
): Pick<Harm, "amount" | "naturalSix"> {
  let naturalSix = false;
  const amount = play.decide(() => {
    const roll = damage.maximised ? undefined : play.roll(damage.dice, `${name}: damage`, side);
    const extra = play.roll(dice(damage.extraDice, 6), `${name}: extra damage`, side);
    naturalSix = roll?.sides === 6 && roll.faces.includes(6);
    const pips = (roll?.total ?? highest(damage.dice)) + damage.shift;
    const own = damage.dice.count > 0 ? Math.max(1, pips) : pips;
    return Math.max(1, own + damage.bonus + extra.total);
  });
  return { amount, naturalSix };
}
