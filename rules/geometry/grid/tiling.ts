import type { Cell, Grid, Point, Size } from "./types";

/**
 * Rulings are decided on an integer lattice, so that a line through a corner is never a matter of rounding.
 * Cell centres and corners lie on multiples of `UNIT`; barrier ends are rounded to whole numbers between them.
 */
export const UNIT = 1200;

/** Lattice units between the centres of two cells side by side. */
export const CELL_WIDTH = 2 * UNIT;

/** All that differs between squares and hexes. Its points are lattice points. */
export type Tiling = {
  /** Clockwise on screen. */
  directions: readonly Cell[];
  /** From a cell's centre, clockwise on screen. */
  corners: readonly Point[];
  /** The cells of a token, from its `at`. */
  shapes: Record<Size, readonly Cell[]>;
  /** How many times finer the lattice is down than across. */
  squash: number;
  /** `squash` squared, as a whole number. */
  xWeight: number;
  centre(cell: Cell): Point;
  cellAt(point: Point): Cell;
  /** How many steps it takes to go so many columns and rows. */
  steps(x: number, y: number): number;
  /** The fewest of those steps that can be diagonal. */
  diagonalSteps(x: number, y: number): number;
};

const pairs = (...list: [number, number][]): Point[] => list.map(([x, y]) => ({ x, y }));

const inUnits = ({ x, y }: Point): Point => ({ x: x * UNIT, y: y * UNIT });

/** Rounds to a whole number, and never to -0, which would make equal cells compare unequal. */
const whole = (value: number): number => Math.round(value) + 0;

function block(size: number): Cell[] {
  return Array.from({ length: size * size }, (_, index) => ({
    x: index % size,
    y: Math.floor(index / size),
  }));
}

const SQUARES: Tiling = {
  directions: pairs([1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]),
  corners: pairs([-1, -1], [1, -1], [1, 1], [-1, 1]).map(inUnits),
  shapes: { 1: block(1), 2: block(2), 3: block(3), 4: block(4) },
  squash: 1,
  xWeight: 1,
  centre: ({ x, y }) => ({ x: (2 * x + 1) * UNIT, y: (2 * y + 1) * UNIT }),
  cellAt: ({ x, y }) => ({ x: whole(x / CELL_WIDTH - 0.5), y: whole(y / CELL_WIDTH - 0.5) }),
  steps: (x, y) => Math.max(Math.abs(x), Math.abs(y)),
  diagonalSteps: (x, y) => Math.min(Math.abs(x), Math.abs(y)),
};

const HEX_DIRECTIONS = pairs([1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]);

const THREE_HEXES = pairs([0, 0], [1, 0], [0, 1]);
const TWELVE_HEXES = [
  ...THREE_HEXES,
  ...pairs([0, -1], [1, -1], [2, -1], [2, 0], [1, 1], [0, 2], [-1, 2], [-1, 1], [-1, 0]),
];

function hexAt(point: Point): Cell {
  const r = point.y / (3 * UNIT);
  const q = (point.x / UNIT - r) / 2;
  const [x, y, z] = [whole(q), whole(r), whole(-q - r)];
  const [xError, yError, zError] = [Math.abs(x - q), Math.abs(y - r), Math.abs(z + q + r)];
  // The three cube coordinates must sum to zero, so the one that was rounded most gives way.
  if (xError > yError && xError > zError) return { x: whole(-y - z), y };
  if (yError > zError) return { x, y: whole(-x - z) };
  return { x, y };
}

const HEXES: Tiling = {
  directions: HEX_DIRECTIONS,
  corners: pairs([0, -2], [1, -1], [1, 1], [0, 2], [-1, 1], [-1, -1]).map(inUnits),
  shapes: { 1: block(1), 2: THREE_HEXES, 3: [...block(1), ...HEX_DIRECTIONS], 4: TWELVE_HEXES },
  squash: Math.sqrt(3),
  xWeight: 3,
  centre: ({ x, y }) => ({ x: (2 * x + y) * UNIT, y: 3 * y * UNIT }),
  cellAt: hexAt,
  steps: (x, y) => Math.max(Math.abs(x), Math.abs(y), Math.abs(x + y)),
  diagonalSteps: () => 0,
};

export const tilingOf = (grid: Grid): Tiling => (grid.kind === "square" ? SQUARES : HEXES);

/** Flat-top hexes are pointy-top hexes turned by 30°. */
const FLAT = { cos: Math.sqrt(3) / 2, sin: 0.5 };
const UPRIGHT = { cos: 1, sin: 0 };

/** Where a point of the map lies on the lattice, not yet rounded. */
export function toLattice(grid: Grid, point: Point): Point {
  const { cos, sin } = grid.kind === "hex-flat" ? FLAT : UPRIGHT;
  const x = ((point.x - grid.origin.x) * CELL_WIDTH) / grid.size;
  const y = ((point.y - grid.origin.y) * CELL_WIDTH) / grid.size;
  return { x: x * cos + y * sin, y: (y * cos - x * sin) * tilingOf(grid).squash };
}

export function toMap(grid: Grid, point: Point): Point {
  const { cos, sin } = grid.kind === "hex-flat" ? FLAT : UPRIGHT;
  const x = (point.x / CELL_WIDTH) * grid.size;
  const y = (point.y / CELL_WIDTH / tilingOf(grid).squash) * grid.size;
  return { x: grid.origin.x + x * cos - y * sin, y: grid.origin.y + x * sin + y * cos };
}

export function nearestLatticePoint(grid: Grid, point: Point): Point {
  const { x, y } = toLattice(grid, point);
  return { x: whole(x), y: whole(y) };
}
