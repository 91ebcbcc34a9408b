import { type Cell, canStand, sameCell } from "../../geometry";
import { type Combatant, combatantOf } from "../core/combatant";
import type { Play } from "../core/play";
import type { Interruption } from "../core/rule";
import { allAnswers, rulesWith } from "../core/rules-on";
import type { State } from "../core/state";
import { boardOf } from "./board";
import { isHeldFast } from "./conditions";

/** All that would happen on a walk along these cells, in order. */
export function interruptionsOn(state: State, mover: Combatant, cells: readonly Cell[]): Interruption[] {
  const all = allAnswers(rulesWith(state, "interruptions"), (rule) =>
    rule.interruptions(state, mover, cells),
  );
  return all.sort((a, b) => a.step - b.step);
}

/** What the GM is told of a walk before it is made, each thing once. */
export function warningsOn(state: State, mover: Combatant, cells: readonly Cell[]): string[] {
  return [...new Set(interruptionsOn(state, mover, cells).map(({ warning }) => warning))];
}

function standAt(play: Play, id: string, at: Cell): void {
  play.update("tokens", id, (token) => {
    token.at = at;
  });
}

/** Whether what has just happened to a mover ends the walk. */
function isHalted(before: Combatant, after: Combatant): boolean {
  const felled = after.status.posture !== before.status.posture && after.status.posture !== "standing";
  return (
    felled ||
    (isHeldFast(after) && !isHeldFast(before)) ||
    (after.status.speed === 0 && before.status.speed > 0)
  );
}

export interface WalkEnd {
  /** How many steps were walked. */
  step: number;
  /** Where the mover is, which is elsewhere if something has pushed it off its path. */
  at: Cell;
  /** What is still to happen there, once the move has been made. */
  onArrival: Interruption[];
}

/** Plays out whatever happens on the way, and says how far the mover gets. */
export function meetInterruptions(play: Play, mover: Combatant, cells: readonly Cell[]): WalkEnd {
  const board = boardOf(play.state, mover.token.encounter);
  const all = interruptionsOn(play.state, mover, cells);
  const last = all.find(({ stops }) => stops)?.step ?? cells.length - 1;

  // Whoever is stopped while passing through a friend falls back to the last free cell.
  function stopAt(furthest: number, onArrival: Interruption[] = []): WalkEnd {
    const fits = (cell: Cell, step: number) =>
      step <= furthest && (step === 0 || step === cells.length - 1 || canStand(board, mover.figure, cell));
    const step = cells.findLastIndex(fits);
    return { step, at: cells[step] ?? mover.token.at, onArrival };
  }

  for (const { step, resolve } of all.filter((each) => each.step < last)) {
    const cell = cells[step] ?? mover.token.at;
    standAt(play, mover.id, cell);
    resolve(play);
    const after = combatantOf(play.state, mover.id);
    if (!sameCell(after.token.at, cell)) return { step, at: after.token.at, onArrival: [] };
    if (isHalted(mover, after)) return stopAt(step);
  }
  return stopAt(
    last,
    all.filter(({ step }) => step === last),
  );
}
