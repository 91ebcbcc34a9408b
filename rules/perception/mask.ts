import type { Point, Rect } from "../geometry";
import type { Mask } from "../records/fog";
import { MAP_EXTENT } from "../records/shapes";

/** Fog is kept in square dots, this many to a map unit, whatever the grid. */
export const DOTS_PER_UNIT = 4;

/** Dots are numbered row by row. A row is one longer than the widest map, so no run wraps to the next. */
export const DOTS_PER_ROW = MAP_EXTENT * DOTS_PER_UNIT + 1;

function dotAt({ x, y }: Point): number {
  return Math.floor(y * DOTS_PER_UNIT) * DOTS_PER_ROW + Math.floor(x * DOTS_PER_UNIT);
}

function edgesUpTo(mask: Mask, dot: number): number {
  let [low, high] = [0, mask.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((mask[middle] ?? Infinity) <= dot) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function isInMask(mask: Mask, point: Point): boolean {
  return edgesUpTo(mask, dotAt(point)) % 2 === 1;
}

export function covers(mask: Mask, part: Mask): boolean {
  for (let index = 0; index < part.length; index += 2) {
    const edges = edgesUpTo(mask, part[index] ?? 0);
    if (edges % 2 === 0 || (mask[edges] ?? 0) < (part[index + 1] ?? 0)) return false;
  }
  return true;
}

export const isSameMask = (a: Mask, b: Mask): boolean =>
  a.length === b.length && a.every((edge, index) => edge === b[index]);

function combine(a: Mask, b: Mask, keeps: (inA: boolean, inB: boolean) => boolean): number[] {
  const edges: number[] = [];
  let [passedA, passedB] = [0, 0];
  while (passedA < a.length || passedB < b.length) {
    const dot = Math.min(a[passedA] ?? Infinity, b[passedB] ?? Infinity);
    if (a[passedA] === dot) passedA++;
    if (b[passedB] === dot) passedB++;
    const wasKept = edges.length % 2 === 1;
    if (keeps(passedA % 2 === 1, passedB % 2 === 1) !== wasKept) edges.push(dot);
  }
  return edges;
}

export const union = (a: Mask, b: Mask): number[] => combine(a, b, (inA, inB) => inA || inB);

/** The runs of a mask that lie between the first and last dots of another, or reach in there. */
function runsBeside(mask: Mask, other: Mask): Mask {
  const [first, last] = [edgesUpTo(mask, other[0] ?? 0), edgesUpTo(mask, other.at(-1) ?? 0)];
  return mask.slice(first - (first % 2), last + (last % 2));
}

/** It costs only as much as the rows that the two share, so a small area is cut from a large one quickly. */
export function intersection(a: Mask, b: Mask): number[] {
  return combine(runsBeside(a, b), runsBeside(b, a), (inA, inB) => inA && inB);
}

/** By halves, so that many small areas cost little more than one large one. */
export function unionOf(masks: readonly Mask[]): Mask {
  if (masks.length <= 1) return masks[0] ?? [];
  const half = masks.length >> 1;
  return union(unionOf(masks.slice(0, half)), unionOf(masks.slice(half)));
}

export const without = (a: Mask, b: Mask): number[] => combine(a, b, (inA, inB) => inA && !inB);

/** In map units: the top left and bottom right corners of the area, or none if it is empty. */
export function extentOf(mask: Mask): Point[] {
  const [first, last] = [mask[0], mask.at(-1)];
  if (first === undefined || last === undefined) return [];
  let [left, right] = [DOTS_PER_ROW, 0];
  for (const edge of mask) {
    left = Math.min(left, edge % DOTS_PER_ROW);
    right = Math.max(right, edge % DOTS_PER_ROW);
  }
  const [top, bottom] = [Math.floor(first / DOTS_PER_ROW), Math.floor(last / DOTS_PER_ROW) + 1];
  return [
    { x: left / DOTS_PER_UNIT, y: top / DOTS_PER_UNIT },
    { x: right / DOTS_PER_UNIT, y: bottom / DOTS_PER_UNIT },
  ];
}

/** In map units. Equal runs in neighbouring rows make one rectangle. */
export function rectsOf(mask: Mask): Rect[] {
  const dot = 1 / DOTS_PER_UNIT;
  const rects: Rect[] = [];
  const byNextStart = new Map<number, Rect>();
  for (let index = 0; index < mask.length; index += 2) {
    const start = mask[index] ?? 0;
    const width = ((mask[index + 1] ?? 0) - start) * dot;
    let rect = byNextStart.get(start);
    if (rect?.width !== width) {
      rect = { x: (start % DOTS_PER_ROW) * dot, y: Math.floor(start / DOTS_PER_ROW) * dot, width, height: 0 };
      rects.push(rect);
    }
    rect.height += dot;
    byNextStart.set(start + DOTS_PER_ROW, rect);
  }
  return rects;
}
