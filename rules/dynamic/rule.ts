import type { Modifier } from "../engine/actions/modifiers";
import type { Combatant } from "../engine/fight/combatant";
import type { FormSection } from "../engine/game/forms";
import type { Status } from "../engine/game/game";
import type { Summary } from "../engine/game/paper";
import type { Play } from "../engine/play/play";
import type { Character } from "../engine/records/character";
import type { State } from "../engine/records/state";
import type { Rule } from "../engine/rules/rule";
import { rulesOn } from "../engine/rules/rules-on";
import type { Blow, Wound } from "./blow";
import type { Strike, Style, Swing } from "./strike/strike";
import type { Ability, DamageType, Stat } from "./terms";

/** A number on the sheet, as a roll or as a DC, with the ability behind it. */
export interface Statistic {
  name: Stat | "attack" | "damage" | "ac";
  ability?: Ability;
}

/** The base game calls these hooks, and never asks which rules are on. */
export interface DynamicRule extends Rule<Strike> {
  /** Bonuses and penalties that a character carries, whoever it faces. */
  modifiersTo?(state: State, character: Character, statistic: Statistic): Modifier[];
  adjustStatus?(character: Character, status: Status): Status;
  /** A way to make this Strike other than plainly. */
  styleOf?(swing: Swing): Style | undefined;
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

export function dynamicRules(state: State): readonly DynamicRule[] {
  return rulesOn(state);
}
