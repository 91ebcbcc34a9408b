// Before v14, a scene's floors are ranges of height that the Levels and Wall Height modules give to what is in it.
import { lowest } from "../../rules/geometry/grid/vector";
import type { OnFloors, Scene } from "./foundry-scene";
import { checkFloorCount } from "./limits";

export interface Storey {
  bottom: number;
  top: number;
  name?: string;
}

/** Fewer walls than this at some height are an arch or a beam. */
const FEWEST_WALLS = 4;

export function heightsOf({ flags, elevation }: OnFloors): Storey {
  const bottom =
    flags?.["wall-height"]?.bottom ?? flags?.wallHeight?.wallHeightBottom ?? flags?.levels?.rangeBottom;
  const top = flags?.["wall-height"]?.top ?? flags?.wallHeight?.wallHeightTop ?? flags?.levels?.rangeTop;
  return { bottom: bottom ?? elevation ?? -Infinity, top: top ?? elevation ?? Infinity };
}

export const startsIn = ({ bottom, top }: Storey, height: number): boolean =>
  height >= bottom && height < top;

const upward = (a: Storey, b: Storey) => a.bottom - b.bottom || a.top - b.top;

/** Whether two ranges share more than a quarter of the shorter one. */
function overlap(a: Storey, b: Storey): boolean {
  const shared = Math.min(a.top, b.top) - Math.max(a.bottom, b.bottom);
  return a.bottom === b.bottom || shared > Math.min(a.top - a.bottom, b.top - b.bottom) / 4;
}

/** From the lowest up, each range that is clear of the last one kept. */
function stacked(ranges: Storey[]): Storey[] {
  const kept: Storey[] = [];
  for (const range of ranges.toSorted(upward)) {
    const below = kept.at(-1);
    if (!below || !overlap(below, range)) kept.push(range);
  }
  return kept;
}

/** Besides its floors, a scene may name a range for a stairwell, a balcony or the whole building. */
function namedStoreys(ranges: Storey[]): Storey[] {
  const isInside = (inner: Storey, outer: Storey) =>
    inner.bottom >= outer.bottom &&
    inner.top <= outer.top &&
    inner.top - inner.bottom < outer.top - outer.bottom;
  const spansFloors = (range: Storey) => stacked(ranges.filter((other) => isInside(other, range))).length > 1;
  return stacked(ranges.filter((range) => !spansFloors(range)));
}

/** There is a storey wherever some walls begin at or above the tops of others. */
function builtStoreys({ walls }: Scene): Storey[] {
  const heights = walls.map(heightsOf);
  const lowestTop = lowest(heights, ({ top }) => top)?.top ?? Infinity;
  const upper = [...Map.groupBy(heights, ({ bottom }) => bottom)]
    .filter(([bottom, alike]) => bottom >= lowestTop && alike.length >= FEWEST_WALLS)
    .map(([bottom, alike]) => ({ bottom, top: lowest(alike, ({ top }) => top)?.top ?? bottom }));
  return [{ bottom: -Infinity, top: lowestTop }, ...stacked(upper)];
}

/** From the lowest up. Each reaches to the next, so that nothing falls between two. */
export function storeysOf(scene: Scene): Storey[] {
  const named = (scene.flags?.levels?.sceneLevels ?? []).map(([bottom, top, name]) => ({
    bottom,
    top,
    name,
  }));
  checkFloorCount(named.length);
  const storeys = named.length > 0 ? namedStoreys(named) : builtStoreys(scene);
  checkFloorCount(storeys.length);
  return storeys.map((storey, index) => ({ ...storey, top: storeys[index + 1]?.bottom ?? Infinity }));
}
