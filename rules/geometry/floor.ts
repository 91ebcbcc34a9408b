import { boxNear, centresOf } from "./board";
import { cellNumber } from "./grid";
import { meets } from "./lines";
import { type Edge, isOnMap, type Terrain } from "./terrain";
import { toMap } from "./tiling";
import { type Cell, FEET_PER_CELL, type Segment, type Size } from "./types";
import { minus, plus } from "./vector";

/** The cost of 5 ft. Each diagonal step costs 1 more, which never adds up to a foot but keeps paths from zigzagging. */
const STEP_COST = 8192;

export const feetOf = (cost: number): number => Math.floor(cost / STEP_COST) * FEET_PER_CELL;

/** A place for a token's `at`. */
export type Spot = Cell & {
  /** Spots are numbered from 0 as they are found. */
  readonly id: number;
  /** Whether the token would be on the map there, and neither on nor astride a wall or window. */
  readonly fits: boolean;
  readonly isDifficult: boolean;
  readonly edgesNear: Edge[];
  steps: Step[] | undefined;
  region: Region | undefined;
};

/** Spots known to be joined by steps. It grows from its frontier, and is whole when that is used up. */
export type Region = { frontier: Spot[]; mergedInto?: Region };

export type Step = { to: Spot; cost: number };

const blocksMovement = (edge: Edge): boolean => edge.kind !== "low";

/** Where a token of one size can stand and step, other tokens aside. It is worked out only as far as it is asked for. */
export class Floor {
  private readonly spots = new Map<number, Spot>();
  private readonly diagonalCost: number;

  constructor(
    readonly terrain: Terrain,
    readonly size: Size,
  ) {
    // Half a step more on each diagonal, rounded down at the end, comes to 5 and 10 ft by turns.
    this.diagonalCost = terrain.diagonals === "alternating" ? STEP_COST / 2 + 1 : 1;
  }

  spotAt(cell: Cell): Spot {
    const known = this.spots.get(cellNumber(cell));
    if (known) return known;
    const spot = this.survey(cell);
    this.spots.set(cellNumber(cell), spot);
    return spot;
  }

  stepsFrom(spot: Spot): Step[] {
    spot.steps ??= this.findSteps(spot);
    return spot.steps;
  }

  /** What the way between two cells would cost over open ground. */
  leastCost(from: Cell, to: Cell): number {
    const { tiling } = this.terrain;
    const x = to.x - from.x;
    const y = to.y - from.y;
    return tiling.steps(x, y) * STEP_COST + tiling.diagonalSteps(x, y) * this.diagonalCost;
  }

  private survey(at: Cell): Spot {
    const { terrain, size } = this;
    const centres = centresOf(terrain, { at, size });
    const onMap = centres.map((centre) => toMap(terrain.grid, centre));
    const edgesNear = terrain.edgesIn(boxNear(terrain, { at, size }, FEET_PER_CELL));
    const isCut = (edge: Edge) => centres.some((from) => centres.some((to) => meets({ from, to }, edge)));
    return {
      x: at.x,
      y: at.y,
      id: this.spots.size,
      fits: onMap.every((point) => isOnMap(terrain, point)) && !edgesNear.filter(blocksMovement).some(isCut),
      isDifficult: onMap.some(terrain.isDifficult),
      edgesNear,
      steps: undefined,
      region: undefined,
    };
  }

  private findSteps(from: Spot): Step[] {
    const { tiling } = this.terrain;
    const centres = centresOf(this.terrain, { at: from, size: this.size });
    const steps: Step[] = [];
    for (const direction of tiling.directions) {
      const cell = plus(from, direction);
      const stride = minus(tiling.centre(cell), tiling.centre(from));
      const lines: Segment[] = centres.map((centre) => ({ from: centre, to: plus(centre, stride) }));
      const crossed = from.edgesNear.filter((edge) => lines.some((line) => meets(line, edge)));
      if (crossed.some(blocksMovement)) continue;
      const to = this.spotAt(cell);
      const hindrances = Number(crossed.length > 0) + Number(to.isDifficult);
      if (to.fits) steps.push({ to, cost: this.leastCost(from, to) + hindrances * STEP_COST });
    }
    return steps;
  }
}

const floors = new WeakMap<Terrain, Partial<Record<Size, Floor>>>();

export function floorOf(terrain: Terrain, size: Size): Floor {
  const bySize = floors.get(terrain) ?? {};
  floors.set(terrain, bySize);
  bySize[size] ??= new Floor(terrain, size);
  return bySize[size];
}
