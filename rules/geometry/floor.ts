import { crossingsFrom, footingOf } from "./footing";
import { cellRange } from "./grid";
import type { Terrain } from "./terrain";
import { type Cell, FEET_PER_CELL, type Size } from "./types";
import { type Box, clampTo } from "./vector";

/** The cost of 5 ft. An equal diagonal costs 1 more, which never adds up to a foot but keeps paths from zigzagging. */
const STEP_COST = 8192;

export const feetOf = (cost: number): number => Math.floor(cost / STEP_COST) * FEET_PER_CELL;

/** A place for a token's `at`, counted row by row across the map and a margin round it. */
export type Spot = number;

/** Cells round the map: enough that a step off the range's edge, which wraps to another row, is still off the map. */
const MARGIN = 3;

/** A step's toll is two bits: barred, free, or one or two extra cells of movement. */
const TOLL_BITS = 2;
const TOLL_MASK = 3;
const TOLLS_KNOWN = 1 << 16;

const FOOTING_CODES = { unfit: 1, easy: 2, difficult: 3 };

/**
 * Where a token of one size can stand and step, other tokens aside, worked out only as far as it is asked for.
 * It is packed into a few bytes a spot, because a search is only as quick as it can read memory.
 * Likewise `| 0` keeps V8 from holding a whole number as a float.
 */
export class Floor {
  readonly spotCount: number;
  /** For each direction, what to add to a spot to get its neighbour. */
  readonly strides: number[];
  private readonly range: Box;
  private readonly width: number;
  private readonly diagonalCost: number;
  private readonly plainCosts: number[];
  private readonly footings: Uint8Array;
  private readonly tolls: Int32Array;

  constructor(
    readonly terrain: Terrain,
    readonly size: Size,
  ) {
    const { grid, tiling, bounds } = terrain;
    this.range = cellRange(grid, bounds, MARGIN);
    this.width = (this.range.maxX - this.range.minX + 1) | 0;
    this.spotCount = this.width * (this.range.maxY - this.range.minY + 1);
    this.strides = tiling.directions.map(({ x, y }) => (y * this.width + x) | 0);
    // Half a step more on each diagonal, rounded down at the end, comes to 5 and 10 ft by turns.
    this.diagonalCost = terrain.diagonals === "alternating" ? STEP_COST / 2 : 1;
    this.plainCosts = tiling.directions.map(({ x, y }) => this.costOver(x, y) | 0);
    this.footings = new Uint8Array(this.spotCount);
    this.tolls = new Int32Array(this.spotCount);
  }

  /** Cells far off the map share the spots of the margin's outer edge, from which no step leads anywhere. */
  spotAt(cell: Cell): Spot {
    const { x, y } = clampTo(this.range, cell);
    return ((y - this.range.minY) * this.width + x - this.range.minX) | 0;
  }

  cellOf(spot: Spot): Cell {
    return { x: this.range.minX + (spot % this.width), y: this.range.minY + Math.floor(spot / this.width) };
  }

  fits(spot: Spot): boolean {
    return this.footingAt(spot) > FOOTING_CODES.unfit;
  }

  /** The cost of the step in one of the tiling's directions, or 0 if it cannot be taken. */
  stepCost(from: Spot, direction: number): number {
    const tolls = this.tolls[from] || this.findTolls(from);
    const toll = (tolls >> (direction * TOLL_BITS)) & TOLL_MASK;
    return toll === 0 ? 0 : (this.plainCosts[direction] ?? 0) + (toll - 1) * STEP_COST;
  }

  neighboursOf(spot: Spot): Spot[] {
    const neighbours: Spot[] = [];
    this.strides.forEach((stride, direction) => {
      if (this.stepCost(spot, direction) > 0) neighbours.push(spot + stride);
    });
    return neighbours;
  }

  /** What the way between two spots would cost over open ground. */
  leastCost(from: Spot, to: Spot): number {
    const { width } = this;
    return this.costOver((to % width) - (from % width), Math.floor(to / width) - Math.floor(from / width));
  }

  private costOver(x: number, y: number): number {
    const { tiling } = this.terrain;
    return tiling.steps(x, y) * STEP_COST + tiling.diagonalSteps(x, y) * this.diagonalCost;
  }

  private footingAt(spot: Spot): number {
    this.footings[spot] ||=
      FOOTING_CODES[footingOf(this.terrain, { at: this.cellOf(spot), size: this.size })];
    return this.footings[spot] ?? FOOTING_CODES.unfit;
  }

  private findTolls(from: Spot): number {
    const crossings = crossingsFrom(this.terrain, { at: this.cellOf(from), size: this.size });
    let tolls = TOLLS_KNOWN;
    for (const [direction, stride] of this.strides.entries()) {
      if (crossings[direction] === "blocked" || !this.fits(from + stride)) continue;
      const isDifficult = this.footingAt(from + stride) === FOOTING_CODES.difficult;
      const toll = 1 + Number(crossings[direction] === "low") + Number(isDifficult);
      tolls |= toll << (direction * TOLL_BITS);
    }
    this.tolls[from] = tolls;
    return tolls;
  }
}

const floors = new WeakMap<Terrain, Partial<Record<Size, Floor>>>();

export function floorOf(terrain: Terrain, size: Size): Floor {
  const bySize = floors.get(terrain) ?? {};
  floors.set(terrain, bySize);
  bySize[size] ??= new Floor(terrain, size);
  return bySize[size];
}
