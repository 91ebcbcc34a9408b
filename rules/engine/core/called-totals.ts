import { campaignOf } from "../../records/lookup";
import type { RollRequest } from "../dice/questions";
import type { State } from "./state";

/** Whether a typed number has the sheet's bonus counted in. Players of a d20 game call it so, and those of 2d6 do not. */
export function callsTotals(state: State): boolean {
  return campaignOf(state).callsTotals ?? state.game.checks.dice.sides === 20;
}

/** The bonus that a number typed for this roll has counted in, if any. It is for `readRoll`. */
export function calledBonus(
  state: State,
  { sheetBonus }: Pick<RollRequest, "sheetBonus">,
): number | undefined {
  return callsTotals(state) ? sheetBonus : undefined;
}
