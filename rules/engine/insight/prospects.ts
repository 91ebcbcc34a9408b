import {
  areFoes,
  type Board,
  type Cell,
  cellsOf,
  centreOf,
  cover,
  distance,
  type Figure,
  figuresNear,
  reachableCells,
  sees,
  withFigure,
} from "../../geometry";
import type { Prices } from "../rules/rules-on";
import { standingOf } from "./hover";

/** Where a figure could go, and what each place would be worth. */
export interface Prospects {
  reachable: Cell[];
  flank: Cell[];
  behind: Cell[];
  /** A foe is in range with no cover. */
  shot: Cell[];
  /** None of the foes' archers would have a clear shot. */
  cover: Cell[];
  /** The mover would be flanked. */
  danger: Cell[];
}

export interface Means {
  feet: number;
  prices: Prices;
  /** Feet of a figure's longest ranged attack; 0 with none. */
  rangeOf(figure: Figure): number;
}

function hasClearShot(board: Board, shooter: Figure, target: Figure, range: number): boolean {
  if (range === 0 || distance(board, shooter, target) > range) return false;
  const { terrain } = board;
  const centres = (figure: Figure) =>
    cellsOf(terrain.grid, figure).map((cell) => centreOf(terrain.grid, cell));
  // Most pairs in a dungeon have a wall between them, which is far cheaper to find than the degree of cover.
  const inSight = centres(shooter).some((from) => centres(target).some((to) => sees(terrain, from, to)));
  return inSight && cover(board, shooter, target).degree === "none";
}

export function prospectsOf(board: Board, mover: Figure, { feet, prices, rangeOf }: Means): Prospects {
  const range = rangeOf(mover);
  const foes = board.figures.filter((other) => areFoes(mover, other) && other.posture !== "down");
  const archers = prices.cover
    ? foes.filter((foe) => rangeOf(foe) > 0 && distance(board, foe, mover) <= rangeOf(foe) + feet)
    : [];
  const marks = figuresNear(board, mover, range + feet).filter((other) => range > 0 && foes.includes(other));

  const prospects: Prospects = { reachable: [], flank: [], behind: [], shot: [], cover: [], danger: [] };
  for (const { cell } of reachableCells(board, mover, feet)) {
    const figure = { ...mover, at: cell };
    const there = withFigure(board, figure);
    const { openings, flankedBy } = standingOf(there, figure);
    const flanks = openings.some(({ flank }) => flank && (flank.holds || !prices.flank?.mustHold));
    prospects.reachable.push(cell);
    if (prices.flank && flanks) prospects.flank.push(cell);
    if (prices.flank && flankedBy.length > 0) prospects.danger.push(cell);
    if (prices.behind && openings.some(({ behind }) => behind)) prospects.behind.push(cell);
    if (marks.some((foe) => hasClearShot(there, figure, foe, range))) prospects.shot.push(cell);
    if (!archers.some((foe) => hasClearShot(there, foe, figure, rangeOf(foe)))) prospects.cover.push(cell);
  }

  // What holds everywhere is no reason to go anywhere.
  for (const kind of ["shot", "cover"] as const) {
    if (prospects[kind].length === prospects.reachable.length) prospects[kind] = [];
  }
  return prospects;
}
