import type { Floor, Region, Spot } from "./floor";

/**
 * Whether any way leads from one spot to another, tokens aside. Regions grow from both in turn and are kept,
 * so a spot behind a shut door costs no more than the room it is in, and only once.
 */
export function areJoined(floor: Floor, a: Spot, b: Spot): boolean {
  while (regionOf(a) !== regionOf(b)) {
    if (!grow(floor, a) || !grow(floor, b)) return regionOf(a) === regionOf(b);
  }
  return true;
}

function regionOf(spot: Spot): Region {
  spot.region ??= { frontier: [spot] };
  while (spot.region.mergedInto) spot.region = spot.region.mergedInto;
  return spot.region;
}

/** False if the spot's region is already whole. */
function grow(floor: Floor, spot: Spot): boolean {
  const region = regionOf(spot);
  const next = region.frontier.shift();
  if (!next) return false;
  for (const { to } of floor.stepsFrom(next)) {
    if (!to.region) {
      to.region = region;
      region.frontier.push(to);
    }
    const other = regionOf(to);
    if (other !== region) {
      other.mergedInto = region;
      region.frontier.push(...other.frontier);
    }
  }
  return true;
}
