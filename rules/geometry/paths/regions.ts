import type { Floor, Spot } from "./floor";

/** Spots known to be joined by steps. It grows from its frontier, and is whole when that is used up. */
type Region = { frontier: Spot[]; mergedInto?: Region };

const knownRegions = new WeakMap<Floor, Map<Spot, Region>>();

/**
 * Whether any way leads from one spot to another, tokens aside. Regions grow from both in turn and are kept,
 * so a spot behind a shut door costs no more than the room that it is in, and only once.
 */
export function areJoined(floor: Floor, a: Spot, b: Spot): boolean {
  const regions = knownRegions.get(floor) ?? new Map<Spot, Region>();
  knownRegions.set(floor, regions);

  function regionOf(spot: Spot): Region {
    let region = regions.get(spot) ?? { frontier: [spot] };
    while (region.mergedInto) region = region.mergedInto;
    regions.set(spot, region);
    return region;
  }

  /** False if the region is already whole. */
  function grow(region: Region): boolean {
    const next = region.frontier.shift();
    if (next === undefined) return false;
    for (const to of floor.neighboursOf(next)) {
      const other = regionOf(to);
      if (other === region) continue;
      other.mergedInto = region;
      region.frontier.push(...other.frontier);
    }
    return true;
  }

  const isOneRegion = () => regionOf(a) === regionOf(b);
  while (!isOneRegion()) {
    if (!grow(regionOf(a)) || !grow(regionOf(b))) return isOneRegion();
  }
  return true;
}
