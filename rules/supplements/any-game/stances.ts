// Conditions that a rule gives a plain bonus, and the actions that only put one on their actor or take it off.

import type { Action, Situation } from "../../engine/core/action";
import { tell } from "../../engine/core/tell";
import { addCondition, removeCondition } from "../../engine/fight/conditions";
import type { Condition } from "../../records/condition";
import type { Feature, Trigger } from "../../records/features/feature";
import type { RollName } from "../../records/features/passives";
import type { Requirement } from "../../records/features/requirements";

/** `deed` is for the log: "drops prone". */
export function gains(
  condition: Condition | ((situation: Situation) => Condition),
  deed: string,
): Action["plan"] {
  return (situation) => ({
    resolve(play) {
      addCondition(play, situation.actor, typeof condition === "function" ? condition(situation) : condition);
      tell(play, situation.actor, deed);
    },
  });
}

export function loses(id: string, deed: string): Action["plan"] {
  return ({ actor }) => ({
    resolve(play) {
      removeCondition(play, actor, id);
      tell(play, actor, deed);
    },
  });
}

/** What hampers or helps an action does nothing to a roll to resist. */
export const ACTIONS: RollName[] = ["attack", "check"];

/** For a condition that is about one foe. */
export const AGAINST_THAT_FOE: Requirement[] = [{ kind: "source" }, { kind: "involves", any: ["attack"] }];
export const IN_MELEE_WITH_THAT_FOE: Requirement[] = [
  { kind: "source" },
  { kind: "involves", any: ["melee"] },
];

export function stance(name: string, amount: number | string, to: RollName[], when?: Requirement[]): Feature {
  return { name, passives: [{ kind: "bonus", to, amount: String(amount), when }] };
}

/** A bonus to hit, which the first attack that has it uses up. */
export function opening(name: string, amount: number | string, when: Requirement[]): Feature {
  const triggers: Trigger[] = [{ event: "has-rolled", when, steps: [{ kind: "end" }] }];
  return { ...stance(name, amount, ["attack"], when), triggers };
}
