import { type Cell, distance } from "../../geometry";
import { type Combatant, findCombatant, isOut } from "../core/combatant";
import { rulesWith } from "../core/rules-on";
import type { State } from "../core/state";
import { boardOf } from "../fight/board";
import { activePassives } from "./passives";

/** Why a move may not end here, for one who cannot go nearer to whoever frightened it. */
function whyNoNearer(state: State, mover: Combatant, to: Cell): string | undefined {
  if (!mover.status.prevented.approach) return undefined;
  const board = boardOf(state, mover.token.encounter);
  for (const { name, passive, condition } of activePassives({ state, self: mover }, "prevents")) {
    const source = findCombatant(state, condition?.origin?.token);
    if (!source || !passive.what.includes("approach")) continue;
    const feetFrom = (at: Cell) => distance(board, { ...mover.figure, at }, source.figure);
    if (!isOut(source) && feetFrom(to) < feetFrom(mover.token.at))
      return `${name}: ${mover.name} cannot go nearer to ${source.name}.`;
  }
  return undefined;
}

/** Why a move may not end here, though it is within the mover's speed. */
export function whyNotThere(state: State, mover: Combatant, to: Cell): string | undefined {
  for (const rule of rulesWith(state, "whyNotThere")) {
    const reason = rule.whyNotThere(state, mover, to);
    if (reason) return reason;
  }
  return whyNoNearer(state, mover, to);
}
