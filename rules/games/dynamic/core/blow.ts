import { type Combatant, combatantOf } from "../../../engine/core/combatant";
import type { Play } from "../../../engine/core/play";
import { describeDice } from "../../../engine/dice/dice";
import type { DiceFormula } from "../../../engine/dice/formula";
import { inflict } from "../../../engine/fight/effects";
import type { DamageType } from "../terms";
import { type Portion, woundFrom } from "./damage";
import { dynamicRules } from "./rule";

export const DAMAGE_PER_INCREMENT = 10;

export interface DamageRoll extends DiceFormula {
  type: DamageType;
}

/** Damage on its way, before its dice are rolled. */
export interface Blow {
  /** Absent for a hazard. */
  source?: Combatant;
  victim: Combatant;
  /** A critical's extra damage is of the first type. */
  damage: DamageRoll[];
  increments: number;
  deadly?: DiceFormula;
  halved?: boolean;
  ignoresResistance?: boolean;
}

/** Damage after the victim's defenses. Plain data, since it may wait in the fight's record. */
export interface Wound {
  amount: number;
  /** How much of the amount a rule takes in place of HP. */
  diverted: number;
  /** How much was of the energy that heals this victim, and is no part of the amount. */
  healing?: number;
  /** The type that did the most. */
  type: DamageType;
  /** It knocks out where it would kill. */
  spares: boolean;
  /** "7 slashing and 3 fire damage". */
  account: string;
  critical?: boolean;
  /** The critical whose extra damage was given up. */
  traded?: Pick<Blow, "increments" | "deadly">;
}

export function describeDamage(damage: DamageRoll[]): string {
  return damage.map((roll) => `${describeDice(roll, roll.bonus)} ${roll.type}`).join(" + ");
}

/** Halves round down, but 1 damage halved is 1. */
export function halve(damage: number): number {
  return damage === 1 ? 1 : Math.floor(damage / 2);
}

function rollPortions(play: Play, blow: Blow, increments: number): Portion[] {
  const { name, side } = blow.source ?? blow.victim;
  const roll = (formula: DiceFormula, what: string) =>
    play.decide(
      () => play.roll(formula, `${name}: ${what} damage`, side, formula.bonus).total + formula.bonus,
    );
  const portions = blow.damage.map((each) => {
    const rolled = Math.max(1, roll(each, each.type));
    return { type: each.type, amount: blow.halved ? halve(rolled) : rolled };
  });
  const [main] = portions;
  if (main && increments > 0)
    main.amount += increments * DAMAGE_PER_INCREMENT + (blow.deadly ? roll(blow.deadly, "deadly") : 0);
  return portions;
}

/** Rolls a blow's damage and inflicts it. */
export function deal(play: Play, blow: Blow): void {
  const { source, victim, increments, deadly } = blow;
  if (blow.damage.length === 0) return;
  const critical = increments > 0;
  const traded = critical && dynamicRules(play.state).some((rule) => rule.tradesCritical?.(play, blow));
  const wound = play.decide(() =>
    woundFrom(play, victim, rollPortions(play, blow, traded ? 0 : increments), blow.ignoresResistance),
  );
  const harm: Wound = { ...wound, critical, ...(traded && { traded: { increments, deadly } }) };
  inflict(play, source ?? combatantOf(play.state, victim.id), {
    target: victim.id,
    harm,
    label: wound.account,
  });
}
