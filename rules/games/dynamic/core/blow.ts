import type { Blow } from "../../../engine/core/combat";
import type { DamagePart } from "../../../engine/core/events";
import type { Play } from "../../../engine/core/play";
import { type DiceFormula, describeFormula, parseFormula } from "../../../engine/dice/formula";
import type { DamageType } from "../terms";
import { dynamicRules } from "./rule";

export const DAMAGE_PER_INCREMENT = 10;

/** One type of damage in a blow. Each rolls at least 1. */
export function partOf({ bonus, ...rolled }: DiceFormula, type: DamageType): DamagePart {
  const terms = rolled.count > 0 ? [{ count: rolled.count, sides: rolled.sides, sign: 1 as const }] : [];
  return { terms, bonus, type, least: 1, purpose: `${type} damage` };
}

export function describeDamage(parts: DamagePart[]): string {
  return parts.map((part) => `${describeFormula(part)} ${part.type}`).join(" + ");
}

/** A critical adds 10 for each increment and any deadly dice, unless a rule gives that up for something else. */
export function withCritical(play: Play, blow: Blow): Blow {
  const { parts, deadly, details = {} } = blow;
  if (dynamicRules(play.state, "tradesCritical").some((rule) => rule.tradesCritical(play, blow)))
    return { ...blow, details: { ...details, traded: { deadly } } };
  const { terms = [], bonus = 0 } = parseFormula(deadly ?? "") ?? {};
  const extra = { terms, bonus, type: "", purpose: "deadly damage" };
  return {
    ...blow,
    parts: [...parts, extra, { terms: [], bonus: DAMAGE_PER_INCREMENT * (details.criticals ?? 0), type: "" }],
  };
}
