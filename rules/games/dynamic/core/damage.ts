import { listed } from "../../../basics/words";
import { survivesAtOne, takeDamage } from "../../../engine/combat/damage";
import { type Combatant, combatantOf } from "../../../engine/core/combatant";
import { words } from "../../../engine/core/phrase";
import type { Play } from "../../../engine/core/play";
import type { State } from "../../../engine/core/state";
import { addCondition } from "../../../engine/fight/conditions";
import { amountOf, type Harm, type Portion } from "../../../records/harm";
import { amendSheet, sheetOf } from "../sheet/sheet";
import { DAMAGE_TYPES, type DamageType, termAmong } from "../terms";
import { condition } from "./condition-list";
import { succumb } from "./dying";
import { type DynamicRule, dynamicRules } from "./rule";

/** Damage as this game tells it apart, once it has met the victim's defenses. */
export interface Wound {
  harm: Harm;
  amount: number;
  /** How much of the amount a rule takes in place of HP. */
  diverted: number;
  /** The type that did the most. */
  type: DamageType;
  /** It knocks out where it would kill. */
  spares: boolean;
}

function diversionOf(state: State) {
  return dynamicRules(state, "diversion")[0]?.diversion;
}

const typeOf = ({ type }: Portion) => termAmong(DAMAGE_TYPES, type);

function greatest(adjustments: Portion[], type: string): number {
  return adjustments.reduce((most, each) => (each.type === type ? Math.max(most, each.amount) : most), 0);
}

/** Immunity comes first, then weakness, then resistance. Damage of no type meets none of them, nor does the energy that heals. */
export function defend(victim: Combatant, { tags }: Harm, portion: Portion): Portion {
  const { immunities, weaknesses, resistances, healedBy } = sheetOf(victim.character);
  const type = typeOf(portion);
  if (!portion.type || type === healedBy) return portion;
  if (portion.amount <= 0 || immunities.includes(type)) return { type, amount: 0 };
  const resistance = tags?.includes("ignores resistance") ? 0 : greatest(resistances, type);
  return { type, amount: Math.max(0, portion.amount + greatest(weaknesses, type) - resistance) };
}

function accountOf(portions: Portion[]): string {
  const parts = portions.map(({ type, amount, rolled }) =>
    (rolled === undefined ? `${amount} ${type}` : `${amount} (from ${rolled}) ${type}`).trim(),
  );
  return `${listed(parts)} damage`;
}

function takeWound(play: Play, victim: Combatant, harm: Harm, portions: Portion[]): void {
  const { id, character, status } = victim;
  const diversion = diversionOf(play.state);
  const toHp = portions.filter((each) => each.amount > 0 && !diversion?.catches(play.state, typeOf(each)));
  const [amount, lost] = [amountOf({ portions }), amountOf({ portions: toHp })];
  const diverted = amount - lost;
  play.log({
    text: words`${victim} takes ${play.hypothetical ? "" : accountOf(portions)}.`,
    headline: amount > 0 ? undefined : words`${victim} is unharmed`,
    damage: { token: id, amount, ...(diverted > 0 && { impairment: diverted }) },
  });
  if (amount === 0 || status.posture === "dead") return;

  const holdsOn = status.hp > 0 && lost >= status.hp && survivesAtOne(play, victim, harm);
  if (lost > 0) amendSheet(play, character, { hp: holdsOn ? 1 : Math.max(0, status.hp - lost) });
  if (diverted > 0) diversion?.take(play, victim, diverted);
  const type = termAmong(DAMAGE_TYPES, portions[0]?.type);
  const wound = { harm, amount, diverted, type, spares: (toHp[0]?.type ?? "subdual") === "subdual" };
  succumb(play, victim, wound);
  play.aside(() => {
    for (const rule of dynamicRules(play.state, "afterWound")) rule.afterWound(play, victim, wound);
  });
}

export function suffer(play: Play, victim: Combatant, harm: Harm): void {
  const { healedBy } = sheetOf(victim.character);
  const healing = amountOf({ portions: harm.portions.filter(({ type }) => type === healedBy) });
  const portions = harm.portions.filter(({ type }) => type !== healedBy).sort((a, b) => b.amount - a.amount);
  if (amountOf({ portions }) > 0 || !healing) takeWound(play, victim, harm, portions);
  if (healing) play.state.game.heal(play, combatantOf(play.state, victim.id), healing, healedBy);
}

export function land(play: Play, faller: Combatant, amount: number): void {
  takeDamage(play, faller, amount, "bludgeoning");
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
