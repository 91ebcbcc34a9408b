export const FEET_PER_CELL = 5;

/** A place in map units: one unit is one square cell of the map's picture, from its top-left, y down. */
export type Point = { x: number; y: number };

/** A column and row, or on hexes the axial q and r. */
export type Cell = { x: number; y: number };

export type Rect = { x: number; y: number; width: number; height: number };

export type Segment = { from: Point; to: Point };

export type GridKind = "square" | "hex-pointy" | "hex-flat";

export type Grid = {
  kind: GridKind;
  /** Map units between the centres of two cells that share an edge. */
  size: number;
  /** The top-left corner of square (0, 0), or the centre of hex (0, 0). */
  origin: Point;
};

export type Diagonals = "equal" | "alternating";

export type Side = "party" | "foes" | "neutral";

export type Size = 1 | 2 | 3;

export type Barrier = {
  id: string;
  kind: "wall" | "door" | "window" | "low";
  from: Point;
  to: Point;
  /** A door without a state is closed. */
  door?: "closed" | "open" | "locked" | "secret";
};

/** The cells that something takes up. */
export type Space = { at: Cell; size: Size };

/** All that geometry knows of a token in play. */
export type Figure = {
  id: string;
  side: Side;
  at: Cell;
  size: Size;
  /** The offset of the neighbouring cell that it looks at. */
  facing: Cell;
  /** Feet above the ground. */
  height: number;
  /** Its melee reach in feet, 0 for none. */
  reach: number;
  posture: "standing" | "prone" | "down";
};
