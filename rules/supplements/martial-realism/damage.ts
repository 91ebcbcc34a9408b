import type { Combatant } from "../../engine/core/combatant";
import type { Play } from "../../engine/core/play";
import { type Dice, describeDice, dice, sum } from "../../engine/dice/dice";
import type { Harm } from "./harm";
import { martialRules } from "./rule";
import { sheetOf } from "./sheet";

/** What a hit rolls: the weapon's dice and shift, which come to at least 1, then the bonus and extra d6. */
export interface Damage {
  dice: Dice;
  shift: number;
  bonus: number;
  extraDice: number;
  /** Damage of other types, such as the fire on a blade. */
  extras?: { dice: Dice; bonus: number; type: string }[];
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
    ...extras.map(({ dice: rolled, bonus, type }) => `${describeDice(rolled, bonus)} ${type}`.trim()),
  ].join(" + ");
}

export function meanOf({ dice: rolled, shift, bonus, extraDice }: Damage): number {
  return (rolled.count * (rolled.sides + 1)) / 2 + shift + bonus + 3.5 * extraDice;
}

export function rollDamage(
  play: Play,
  { name, side }: Combatant,
  damage: Damage,
  victim: Combatant,
): Pick<Harm, "amount" | "extras" | "topFace"> {
  const mindsTopFace = !damage.improvised && martialRules(play.state).some((rule) => rule.mindsTopFace);
  let topFace: number | undefined;
  const rolled = play.decide(() => {
    const roll = damage.maximised
      ? undefined
      : play.roll(damage.dice, `${name}: damage`, side, damage.shift + damage.bonus);
    const extra = play.roll(dice(damage.extraDice, 6), `${name}: extra damage`, side, 0);
    if (roll && mindsTopFace && !damage.critical)
      topFace = play.showedTopFace(damage.dice, roll) ? roll.sides : undefined;
    const pips = (roll?.total ?? highest(damage.dice)) + damage.shift;
    const own = damage.shift < 0 && damage.dice.count > 0 ? Math.max(1, pips) : pips;
    const extras = (damage.extras ?? []).map(({ dice: more, bonus, type }) => {
      const { total } = play.roll(more, `${name}: ${type || "extra"} damage`, side, bonus);
      return { type, amount: Math.max(0, total + bonus) };
    });
    const amount = Math.max(1, own + damage.bonus + extra.total) + sum(extras.map((each) => each.amount));
    // Odds play on for each distinct result, so the types are kept apart only where one might be resisted.
    const typeMatters = extras.length > 0 && sheetOf(victim).resistances.length > 0;
    return typeMatters ? { amount, extras } : { amount };
  });
  return { ...rolled, topFace };
}
