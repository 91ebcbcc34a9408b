import { totalOf } from "../../engine/core/modifiers";
import type { State } from "../../engine/core/state";
import { signed } from "../../engine/dice/dice";
import { scaled } from "../any-game/bonus";
import type { AttackMode } from "./attack-modes";
import { baseOf } from "./base";
import type { MartialSheet } from "./sheet";

/** "Defense 12", with a rule's bonus or penalty added as it is written. */
export function defenseWith(state: State, sheet: MartialSheet, written: number): string {
  const base = baseOf(state);
  return `${base.defenseName} ${totalOf(base.defense(state, sheet)) + scaled(state, written)}`;
}

/** "Sword +3", in the same way. */
export function toHitWith(state: State, sheet: MartialSheet, mode: AttackMode, written: number): string {
  return `${mode.name} ${signed(totalOf(baseOf(state).toHit(sheet, mode)) + scaled(state, written))}`;
}
