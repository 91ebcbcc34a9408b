import {
  areFoes,
  type Board,
  type Cell,
  distance,
  FEET_PER_CELL,
  type Figure,
  figuresNear,
  hasClearShot,
  lookoutAt,
  reachableCells,
  withFigure,
} from "../../geometry";
import type { Prices } from "../rules/rules-on";
import { ALONE, farthestFor, standingOf } from "./hover";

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

/** A foe, and the range of whoever would shoot: the foe or the mover. */
interface Duel {
  foe: Figure;
  range: number;
  isInSight(mover: Figure): boolean;
}

/** Most pairs in a dungeon have a wall between them, which is far cheaper to find than the degree of cover. */
function couldShoot(board: Board, mover: Figure, { foe, range, isInSight }: Duel): boolean {
  return distance(board, mover, foe) <= range && isInSight(mover);
}

export function prospectsOf(board: Board, mover: Figure, { feet, prices, rangeOf }: Means): Prospects {
  // Where diagonals alternate, two distances added up can fall a cell short of the whole.
  const stride = feet + FEET_PER_CELL;
  const foes = board.figures.filter((other) => areFoes(mover, other) && other.posture !== "down");
  const duelsAt = (rangeFor: (foe: Figure) => number): Duel[] =>
    foes
      .map((foe) => ({ foe, range: rangeFor(foe) }))
      .filter(({ foe, range }) => range > 0 && distance(board, foe, mover) <= range + stride)
      .map(({ foe, range }) => ({ foe, range, isInSight: lookoutAt(board.terrain, foe) }));
  const targets = duelsAt(() => rangeOf(mover));
  const archers = prices.cover ? duelsAt(rangeOf) : [];
  const meleeFeet = farthestFor(Math.max(board.longestReach, mover.reach));
  const rivals = figuresNear(board, mover, stride + meleeFeet).filter(({ side }) => side !== mover.side);

  const prospects: Prospects = { reachable: [], flank: [], behind: [], shot: [], cover: [], danger: [] };
  for (const { cell } of reachableCells(board, mover, feet)) {
    const figure = { ...mover, at: cell };
    const isContested = rivals.some((rival) => distance(board, figure, rival) <= meleeFeet);
    const { openings, flankedBy } = isContested ? standingOf(withFigure(board, figure), figure) : ALONE;
    const flanks = openings.some(({ flank }) => flank && (flank.holds || !prices.flank?.mustHold));
    prospects.reachable.push(cell);
    if (prices.flank && flanks) prospects.flank.push(cell);
    if (prices.flank && flankedBy.length > 0) prospects.danger.push(cell);
    if (prices.behind && openings.some(({ behind }) => behind)) prospects.behind.push(cell);
    const canHit = (duel: Duel) => couldShoot(board, figure, duel) && hasClearShot(board, figure, duel.foe);
    const canBeHit = (duel: Duel) => couldShoot(board, figure, duel) && hasClearShot(board, duel.foe, figure);
    if (targets.some(canHit)) prospects.shot.push(cell);
    if (!archers.some(canBeHit)) prospects.cover.push(cell);
  }

  // What holds everywhere is no reason to go anywhere.
  for (const kind of ["shot", "cover"] as const) {
    if (prospects[kind].length === prospects.reachable.length) prospects[kind] = [];
  }
  return prospects;
}
