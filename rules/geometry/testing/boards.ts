import {
  type Barrier,
  createBoard,
  createTerrain,
  type Figure,
  type Grid,
  type Side,
  type TerrainPlan,
} from "..";

export const gridOf = (kind: Grid["kind"]): Grid => ({ kind, size: 1, origin: { x: 0, y: 0 } });

/** Capitals are the party, and small letters foes. */
export function figure(id: string, x: number, y: number, more: Partial<Figure> = {}): Figure {
  const side: Side = id === id.toUpperCase() ? "party" : "foes";
  return {
    id,
    side,
    at: { x, y },
    size: 1,
    facing: { x: 1, y: 0 },
    height: 0,
    reach: 5,
    posture: "standing",
    ...more,
  };
}

export function barrier(kind: Barrier["kind"], x1: number, y1: number, x2: number, y2: number): Barrier {
  return { id: `${kind} ${x1},${y1} ${x2},${y2}`, kind, from: { x: x1, y: y1 }, to: { x: x2, y: y2 } };
}

export function boardWith(figures: Figure[], plan: Partial<TerrainPlan> = {}) {
  return createBoard(
    createTerrain({ grid: gridOf("square"), diagonals: "equal", barriers: [], ...plan }),
    figures,
  );
}

export const idsOf = (figures: readonly Figure[]): string[] => figures.map(({ id }) => id);
