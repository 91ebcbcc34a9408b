import { facingAfter } from "../engine/fight/movement";
import {
  areFoes,
  type Board,
  type Cell,
  canStand,
  type Figure,
  type Flank,
  figuresNear,
  findPath,
  flank,
  flankersOf,
  isBehind,
  levelOf,
  type Path,
  threatens,
  withFigure,
} from "../geometry";

export interface Opening {
  target: Figure;
  flank?: Flank;
  behind: boolean;
  above: boolean;
}

/** What a figure would have, and suffer, standing where it is on this board. */
export interface MeleePosition {
  /** One for each foe in its melee reach. */
  openings: Opening[];
  flankedBy: Figure[];
}

export interface Hover extends MeleePosition {
  /** The mover as it would stand. */
  figure: Figure;
  fits: boolean;
  path?: Path;
}

export const ALONE: MeleePosition = { openings: [], flankedBy: [] };

/** Two diagonal squares are in a 10-ft reach even where they measure 15 ft. */
export const farthestFor = (reach: number): number => reach * 1.5;

export function meleePositionOf(board: Board, figure: Figure): MeleePosition {
  const near = figuresNear(board, figure, farthestFor(figure.reach));
  const openings = near
    .filter((other) => areFoes(figure, other) && other.posture !== "down" && threatens(board, figure, other))
    .map((target) => ({
      target,
      flank: flank(board, figure, target),
      behind: isBehind(board, figure, target),
      above: levelOf(board.terrain, figure) > levelOf(board.terrain, target),
    }));
  return { openings, flankedBy: flankersOf(board, figure) };
}

/** Every ruling for a figure that is held over a cell, with so many feet left to move. */
export function rulingsAt(board: Board, mover: Figure, at: Cell, feet?: number): Hover {
  if (!canStand(board, mover, at)) return { figure: { ...mover, at }, fits: false, ...ALONE };
  const path = findPath(board, mover, at, feet);
  const figure = { ...mover, at, facing: facingAfter(path?.cells ?? [], mover.facing) };
  return { figure, fits: true, path, ...meleePositionOf(withFigure(board, figure), figure) };
}
