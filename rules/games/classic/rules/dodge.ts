import type { Action } from "../../../engine/core/action";
import type { Condition } from "../../../records/condition";
import type { Effects } from "../../../records/features/feature";
import type { Requirement } from "../../../records/features/requirements";
import { gains } from "../../../supplements/any-game/stances";
import type { MartialRule } from "../../../supplements/martial-realism/rule";
import { orAsBonus } from "../bonus-actions";
import { FIGHTING } from "../terms";

const ID = "d20-dodge";

const DODGING: Condition = {
  id: "dodging",
  rule: ID,
  label: "Dodging",
  icon: "dodging",
  expires: "next-turn-start",
};

const takeDodge: Action = {
  id: "dodge",
  title: "Dodge",
  summary: "Attacks on you have disadvantage until your next turn.",
  icon: "dodging",
  key: "o",
  cost: 1,
  plan: gains(DODGING, "dodges"),
};

const isFree: Requirement = {
  kind: "condition",
  of: "self",
  not: true,
  any: ["grappled", "restrained", "incapacitated", "paralyzed", "petrified", "stunned", "unconscious"],
};

const DODGE: Effects = {
  passives: [
    { kind: "disadvantage", to: ["attacked"], when: [isFree, { kind: "sees", of: "self" }] },
    { kind: "advantage", to: ["save"], when: [isFree, { kind: "involves", any: ["dexterity"] }] },
  ],
};

export const dodge: MartialRule = {
  id: ID,
  title: "Dodge",
  group: FIGHTING,
  core: true,
  yieldsTo: ["all-out-defense"],
  explanation: "Spend your action to give attacks on you disadvantage until your next turn.",
  rulings: ["You must see the attacker and be able to move. You have advantage on Dexterity saves too."],
  actions: [orAsBonus(takeDodge)],
  marks: [{ condition: DODGING, effects: DODGE }],
};
