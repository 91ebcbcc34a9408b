import { type Choice, choice } from "../../engine/actions/action";
import { isOut } from "../../engine/fight/combatant";
import { addCondition, conditionOn } from "../../engine/fight/conditions";
import type { Condition } from "../../engine/records/condition";
import { modifierFrom } from "../checks";
import { withExtraDice } from "../damage";
import type { MartialAttack, MartialRule } from "../rule";

const ID = "all-out-attack";

const EXPOSED: Condition = {
  id: "exposed",
  rule: ID,
  label: "All-out attack",
  icon: "enrage",
  expires: "next-turn-start",
};

const OPTIONS = [
  { value: "no", label: "Guarded" },
  { value: "yes", label: "All-out", note: "−1 to hit, −1 Defense, +1d6" },
];

function commitment({ intent, target, missile, followUp }: MartialAttack): Choice[] {
  if (missile || followUp || isOut(target)) return [];
  return [choice(intent, { id: "all-out", label: "Commitment", options: OPTIONS, compare: true })];
}

const isAllOut = (attack: MartialAttack) => commitment(attack)[0]?.value === "yes";

export const allOutAttack: MartialRule = {
  id: ID,
  title: "All-out attack",
  group: "Manoeuvres",
  explanation: "Throw yourself into a melee attack: −1 to hit and −1 Defense, for 1d6 more damage.",
  rulings: [
    "It stands for a charge, a frenzy or a flurry. Your Defense stays lowered until your next turn, hit or miss.",
  ],
  ours: "The extra die belongs to this attack, so a miss loses it.",
  attackChoices: commitment,
  attackModifiers: (attack) => (isAllOut(attack) ? [modifierFrom(ID, "All-out", -1)] : []),
  defenseModifiers: ({ target }) =>
    conditionOn(target, EXPOSED.id) ? [{ ...modifierFrom(ID, "Attacked all-out", -1), id: EXPOSED.id }] : [],
  damage: (damage, attack) => (isAllOut(attack) ? withExtraDice(damage, 1) : damage),
  afterAttack(play, attack) {
    if (isAllOut(attack)) addCondition(play, attack.actor, EXPOSED);
  },
};
