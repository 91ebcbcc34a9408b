import type { Cell, Figure, Grid } from "../../rules/geometry";
import type { Mark } from "../battlefield";
import { ringRound } from "./hover-marks";

/** A template, and a ring round each one that it would catch. Those of the user's own side are told apart. */
export function areaMarks(
  grid: Grid,
  cells: readonly Cell[],
  user: Figure,
  caught: readonly Figure[],
): Mark[] {
  return [
    { kind: "cells", tone: "accent", cells },
    ...caught.map((figure) => ringRound(grid, figure, figure.side === user.side ? "warning" : "bad", true)),
  ];
}
