import { resists } from "../../../engine/combat/checks";
import { addCondition } from "../../../engine/fight/conditions";
import type { Condition } from "../../../records/condition";
import type { MartialRule } from "../rule";
import { half, maxHpOf } from "../sheet";

const ID = "stagger";

const STAGGERED: Condition = {
  id: "staggered",
  rule: ID,
  label: "Staggered",
  icon: "knocked-out-stars",
  expires: "fight-end",
  losesTurn: true,
};

const staggeringBlow = (maxHp: number) => Math.max(1, half(maxHp));

export const stagger: MartialRule = {
  id: ID,
  title: "Stagger",
  group: "Wounds",
  lethal: true,
  explanation: "One hit of half your max HP may cost you your next turn.",
  rulings: [
    "If it leaves you above 0 HP, roll Constitution against 10 or the damage, whichever is greater. On a failure you lose your next turn.",
  ],
  ours: "The supplement speaks of exactly half; Riposte reads that as half or more, rounded down.",
  marks: [{ condition: STAGGERED }],
  paper(_, sheet) {
    const blow = staggeringBlow(maxHpOf(sheet));
    return {
      hpMarks: [{ at: maxHpOf(sheet) - blow, label: "Stagger from full" }],
      hpNotes: [`A hit of ${blow} or more may stagger`],
    };
  },
  afterWound(play, { victim, amount, hpLeft }) {
    if (hpLeft === 0 || amount < staggeringBlow(victim.status.maxHp)) return;
    const terms = {
      roller: victim,
      stat: "constitution",
      difficulty: Math.max(10, amount),
      stake: "or be staggered",
    };
    if (!resists(play, terms, (stands) => (stands ? "shrugs off the blow" : "is staggered")))
      addCondition(play, victim, STAGGERED);
  },
};
