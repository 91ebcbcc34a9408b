import type { Command } from "../commands";
import { along, type Cell, cellAt, centreOf, type Grid, type Point } from "../geometry";
import type { BarrierRecord, Ground, PropKind } from "../records/encounter";

/** A place in map units. Where a cell is wanted, it is the cell under it. */
export type Spot = [x: number, y: number];

export const SQUARES: Grid = { kind: "square", size: 1, origin: { x: 0, y: 0 } };
export const HEXES: Grid = { kind: "hex-pointy", size: 1, origin: { x: 0, y: 0 } };

export const pointAt = ([x, y]: Spot): Point => ({ x, y });

/** Rounds a line's corners by cutting each off. */
function rounded(points: Point[]): Point[] {
  const cuts = points
    .slice(1)
    .flatMap((to, index) => [0.25, 0.75].map((share) => along(points[index] ?? to, to, share)));
  return [...points.slice(0, 1), ...cuts, ...points.slice(-1)];
}

/** The sketching tools, as the commands that they send. */
export function toolsOn(grid: Grid) {
  const cell = (spot: Spot): Cell => cellAt(grid, pointAt(spot));
  const line =
    (kind: BarrierRecord["kind"], door?: BarrierRecord["door"]) =>
    (...spots: Spot[]): Command => ({ type: "drawBarrier", kind, door, points: spots.map(pointAt) });
  const brush =
    (snap: boolean, difficult: boolean) =>
    (ground: Ground, width: number, ...spots: Spot[]): Command => {
      const points = snap ? spots.map(pointAt) : rounded(rounded(spots.map(pointAt)));
      return { type: "paintGround", ground, difficult, width, snap, points };
    };
  const stamp =
    (place: (spot: Spot) => Point) =>
    (kind: PropKind, size: number, ...spots: Spot[]): Command => ({
      type: "stampProps",
      kind,
      size,
      at: spots.map(place),
    });
  return {
    room: (ground: Ground, from: Spot, to: Spot): Command => ({
      type: "drawRoom",
      ground,
      from: cell(from),
      to: cell(to),
    }),
    corridor: (ground: Ground, ...spots: Spot[]): Command => ({
      type: "drawCorridor",
      ground,
      through: spots.map(cell),
    }),
    paint: brush(false, false),
    pave: brush(true, false),
    mire: brush(false, true),
    raise: (height: number, width: number, ...spots: Spot[]): Command => ({
      type: "paintGround",
      height,
      width,
      snap: true,
      points: spots.map(pointAt),
    }),
    pin: (spot: Spot, text: string): Command => ({ type: "placePin", at: pointAt(spot), text }),
    wall: line("wall"),
    window: line("window"),
    low: line("low"),
    door: line("door"),
    openDoor: line("door", "open"),
    lockedDoor: line("door", "locked"),
    secretDoor: line("door", "secret"),
    /** In the middle of their cells. */
    props: stamp((spot) => centreOf(grid, cell(spot))),
    /** Off the grid. */
    scatter: stamp(pointAt),
    pen: (colour: string, ...spots: Spot[]): Command => ({
      type: "drawStroke",
      colour,
      points: spots.map(pointAt),
    }),
  };
}

/** Spots evenly round a circle, with the first again at the end. */
export function ring([x, y]: Spot, radius: number, count: number, turns = 1): Spot[] {
  return Array.from({ length: count + 1 }, (_, index) => {
    const angle = (2 * Math.PI * turns * index) / count;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}
