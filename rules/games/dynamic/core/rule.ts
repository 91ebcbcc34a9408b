import type { Choice } from "../../../engine/core/action";
import type { Blow } from "../../../engine/core/combat";
import type { Combatant } from "../../../engine/core/combatant";
import type { Status } from "../../../engine/core/game";
import type { Play } from "../../../engine/core/play";
import type { Rule } from "../../../engine/core/rule";
import { rulesOn, withHook } from "../../../engine/core/rules-on";
import type { State } from "../../../engine/core/state";
import type { FormSection } from "../../../engine/forms/forms";
import type { Summary } from "../../../engine/forms/summary";
import type { Character } from "../../../records/character";
import type { DamageType } from "../terms";
import type { Wound } from "./damage";
import type { Strike, Swing, TechniqueUsed } from "./strike";

/** The base game calls these hooks, and never asks which rules are on. */
export interface DynamicRule extends Rule<Strike> {
  adjustStatus?(character: Character, status: Status): Status;
  /** The techniques on offer for a Strike, and what the one that is picked brings to it. */
  techniquesFor?(swing: Swing): { choice: Choice; used?: TechniqueUsed } | undefined;
  /** True gives up a critical's extra damage; the wound then comes to `afterWound` as `traded`. */
  tradesCritical?(play: Play, blow: Blow): boolean;
  afterWound?(play: Play, victim: Combatant, wound: Wound): void;
  /** Takes some types of damage in place of HP. */
  diversion?: {
    catches(state: State, type: DamageType): boolean;
    take(play: Play, victim: Combatant, amount: number): void;
  };
  /** True if it has used up healing energy that would have gone to HP. */
  absorbsEnergy?(play: Play, patient: Combatant, amount: number): boolean;
  /** `allowance` is the HP that the night could restore. */
  afterRest?(play: Play, character: Character, allowance: number): void;
  formSection?(state: State): FormSection;
  addToSummary?(state: State, character: Character, summary: Summary): void;
}

export function dynamicRules<Hook extends keyof DynamicRule>(state: State, hook: Hook) {
  return withHook<DynamicRule, Hook>(rulesOn(state), hook);
}
