import { combatantOf } from "../../../../rules/engine/core/combatant";
import type { State } from "../../../../rules/engine/core/state";
import { type Grid, middleOf } from "../../../../rules/geometry";
import type { Suggestion } from "../../../../rules/tactics/suggestion";
import type { Mark } from "../../../battlefield";
import { ringRound } from "../../../shared/hover-marks";

/** The way it would go, where it would stand, and whom or what it would strike from there. */
export function suggestionMarks(state: State, grid: Grid, { step, path, plan }: Suggestion): Mark[] {
  if (!step) return [];
  const { figure } = combatantOf(state, step.actor);
  const arrived = { ...figure, at: step.to ?? figure.at };
  const marks: Mark[] = [];
  if (path) {
    const points = path.cells.map((at) => middleOf(grid, { ...figure, at }));
    marks.push(
      { kind: "path", tone: "accent", points, dashed: true },
      ringRound(grid, arrived, "accent", true),
    );
  }
  if (plan?.area) {
    marks.push({ kind: "cells", tone: "warning", cells: plan.area });
  } else if (plan && plan.target.id !== step.actor) {
    const [from, to] = [middleOf(grid, arrived), middleOf(grid, plan.target.figure)];
    marks.push(
      { kind: "line", tone: "accent", from, to, dashed: true },
      ringRound(grid, plan.target.figure, "bad", true),
    );
  }
  return marks;
}
