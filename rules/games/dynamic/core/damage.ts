import { listed } from "../../../basics/words";
import type { Combatant } from "../../../engine/core/combatant";
import { combatantOf } from "../../../engine/core/combatant";
import { words } from "../../../engine/core/phrase";
import type { Play } from "../../../engine/core/play";
import type { State } from "../../../engine/core/state";
import { sum } from "../../../engine/dice/dice";
import { addCondition } from "../../../engine/fight/conditions";
import { amendSheet, type DynamicSheet, sheetOf } from "../sheet/sheet";
import type { DamageType } from "../terms";
import type { Wound } from "./blow";
import { condition } from "./condition-list";
import { succumb } from "./dying";
import { type DynamicRule, dynamicRules } from "./rule";

export interface Portion {
  type: DamageType;
  amount: number;
}

function diversionOf(state: State) {
  return dynamicRules(state).find((rule) => rule.diversion)?.diversion;
}

function greatest(portions: Portion[], type: DamageType): number {
  return portions.reduce((most, each) => (each.type === type ? Math.max(most, each.amount) : most), 0);
}

function afterDefenses(sheet: DynamicSheet, { type, amount }: Portion, ignoresResistance: boolean): number {
  if (amount <= 0 || sheet.immunities.includes(type)) return 0;
  const resistance = ignoresResistance ? 0 : greatest(sheet.resistances, type);
  return Math.max(0, amount + greatest(sheet.weaknesses, type) - resistance);
}

/** A weakness or resistance counts once for each type. */
function byType(portions: Portion[]): Portion[] {
  const merged: Portion[] = [];
  for (const portion of portions) {
    const same = merged.find(({ type }) => type === portion.type);
    if (same) same.amount += portion.amount;
    else merged.push({ ...portion });
  }
  return merged;
}

function accountOf(portions: (Portion & { rolled: number })[]): string {
  const parts = portions.map(({ type, amount, rolled }) =>
    amount === rolled ? `${amount} ${type}` : `${amount} (from ${rolled}) ${type}`,
  );
  return `${listed(parts)} damage`;
}

export function woundFrom(
  play: Play,
  victim: Combatant,
  rolled: Portion[],
  ignoresResistance = false,
): Wound {
  const sheet = sheetOf(victim.character);
  const diversion = diversionOf(play.state);
  const healing = sum(rolled.map(({ type, amount }) => (type === sheet.healedBy ? amount : 0)));
  const portions = byType(rolled.filter(({ type }) => type !== sheet.healedBy))
    .map((each) => ({
      type: each.type,
      rolled: each.amount,
      amount: afterDefenses(sheet, each, ignoresResistance),
    }))
    .sort((a, b) => b.amount - a.amount);
  const toHp = portions.filter(({ type, amount }) => amount > 0 && !diversion?.catches(play.state, type));
  const amount = sum(portions.map((each) => each.amount));
  return {
    amount,
    ...(healing > 0 && { healing }),
    diverted: amount - sum(toHp.map((each) => each.amount)),
    type: portions[0]?.type ?? "bludgeoning",
    spares: (toHp[0]?.type ?? "subdual") === "subdual",
    // Without the words, odds can merge the rolls that come to the same.
    account: play.hypothetical ? "" : accountOf(portions),
  };
}

export function suffer(play: Play, victim: Combatant, wound: Wound): void {
  const { amount, healing } = wound;
  if (amount > 0 || !healing) takeWound(play, victim, wound);
  if (healing)
    play.state.game.heal(
      play,
      combatantOf(play.state, victim.id),
      healing,
      sheetOf(victim.character).healedBy,
    );
}

function takeWound(play: Play, victim: Combatant, wound: Wound): void {
  const { id, character, status } = victim;
  const { amount, account } = wound;
  const diversion = diversionOf(play.state);
  const diverted = diversion ? wound.diverted : 0;
  play.log({
    text: words`${victim} takes ${account}.`,
    headline: amount > 0 ? undefined : words`${victim} is unharmed`,
    damage: { token: id, amount, ...(diverted > 0 && { impairment: diverted }) },
  });
  if (amount === 0 || status.posture === "dead") return;

  if (amount > diverted) amendSheet(play, character, { hp: Math.max(0, status.hp - (amount - diverted)) });
  if (diverted > 0) diversion?.take(play, victim, diverted);
  succumb(play, victim, wound);
  play.aside(() => {
    for (const rule of dynamicRules(play.state)) rule.afterWound?.(play, victim, wound);
  });
}

/** Damage that needs no roll and that nobody deals. */
export function hurt(play: Play, victim: Combatant, amount: number, type: DamageType): void {
  suffer(play, victim, woundFrom(play, victim, [{ type, amount }]));
}

export function land(play: Play, faller: Combatant, amount: number): void {
  hurt(play, faller, amount, "bludgeoning");
  addCondition(play, faller, condition("prone"));
}

export const damage: DynamicRule = {
  id: "damage",
  title: "Damage",
  group: "Wounds",
  core: true,
  explanation: "Each type of damage meets immunity first, then weakness, then resistance.",
  rulings: [
    "A hit rolls at least 1 damage. A weakness or resistance counts once for each type in a blow.",
    "Positive or negative damage heals a creature that this energy heals.",
    "A fall does 1d6 bludgeoning for each 10 ft, and leaves the faller prone.",
  ],
  ours: "The alignments share one damage type.",
};
