// Editors draw one door as several pieces. Here they become one, so that one click opens it.
import { boxAround, lengthBetween, type Point, type Segment, spatialIndex } from "../../rules/geometry";
import { lengthOf, shareAlong } from "../../rules/geometry/grid/segments";
import { along, lowest, minus, plus, sideOf, times } from "../../rules/geometry/grid/vector";
import { checkDoorsInOnePlace } from "./limits";
import type { Portal } from "./portals";

/** In cells, like the next three. A door's handle counts. */
const THICKEST_OUTLINE = 0.501;
const JOINED = 0.02;
const NEAR_AN_END = 0.05;
const HAIR = 0.15;
const MOST_PIECES = 64;

const endsOf = (pieces: Segment[]) => pieces.flatMap(({ from, to }) => [from, to]);

/** Runs of pieces that each carry on from a loose end of those before. A ring has none left, which ends it. */
function chainsOf(portals: Portal[]): Portal[][] {
  const chains: Portal[][] = [];
  let loose: Point[] = [];
  for (const portal of portals) {
    const ends = [portal.from, portal.to];
    const reach = Math.min(JOINED, lengthOf(portal) / 4);
    const apartFrom = (others: Point[]) => (end: Point) =>
      others.every((other) => lengthBetween(end, other) > reach);
    const free = ends.filter(apartFrom(loose));
    const chain = chains.at(-1);
    if (chain && free.length < 2 && chain.length < MOST_PIECES) {
      chain.push(portal);
      loose = [...loose.filter(apartFrom(ends)), ...free];
    } else {
      chains.push([portal]);
      loose = ends;
    }
  }
  return chains;
}

function doorOutlinedBy(chain: Portal[]): Portal | undefined {
  const longest = lowest(chain, (piece) => -lengthOf(piece));
  if (!longest || chain.length < 3) return undefined;
  const unit = lengthOf(longest);
  const corners = endsOf(chain).map((corner) => ({
    ahead: shareAlong(longest, corner) * unit,
    aside: sideOf(longest.from, longest.to, corner) / unit,
  }));
  const [aheads, asides] = [corners.map(({ ahead }) => ahead), corners.map(({ aside }) => aside)];
  const [start, end] = [Math.min(...aheads), Math.max(...aheads)];
  // A row of doors or a bow window runs on, where an outline turns back or is one side with its two edges.
  const run = chain.reduce((sum, piece) => sum + lengthOf(piece), 0);
  const isOutline = run >= 1.5 * (end - start) || unit >= 0.9 * (end - start);
  if (!isOutline || Math.max(...asides) - Math.min(...asides) > THICKEST_OUTLINE) return undefined;

  // The leaf lies between the corners at its two ends, wherever the handle sticks out.
  const leaf = corners
    .filter(({ ahead }) => Math.min(ahead - start, end - ahead) <= NEAR_AN_END)
    .map(({ aside }) => aside);
  const middle = (Math.min(...leaf) + Math.max(...leaf)) / 2;
  const { x, y } = minus(longest.to, longest.from);
  const place = (ahead: number) =>
    plus(along(longest.from, longest.to, ahead / unit), times({ x: -y, y: x }, middle / unit));
  const thickness = 2 * Math.max(...leaf.map((aside) => Math.abs(aside - middle)));
  return { from: place(start), to: place(end), closed: longest.closed, thickness };
}

/** Arkenforge outlines each door with a chain of portals. */
export function mergeOutlines(portals: Portal[]): Portal[] {
  return chainsOf(portals).flatMap((chain) => doorOutlinedBy(chain) ?? chain);
}

function isDoubleOf(a: Segment, b: Segment): boolean {
  const hair = Math.min(HAIR, lengthOf(a) / 4, lengthOf(b) / 4);
  const isNear = (one: Point, other: Point) => lengthBetween(one, other) <= hair;
  return (isNear(a.from, b.from) && isNear(a.to, b.to)) || (isNear(a.from, b.to) && isNear(a.to, b.from));
}

/** Of doors that lie a hair apart, the one of highest rank stays, or else the first. */
export function withoutDoubles<Door extends Segment>(doors: Door[], rankOf: (door: Door) => number): Door[] {
  const near = spatialIndex(doors, ({ from, to }) => boxAround([along(from, to, 1 / 2)], HAIR));
  const doubles = new Set<Door>();
  for (const door of doors.toSorted((a, b) => rankOf(b) - rankOf(a))) {
    if (doubles.has(door)) continue;
    const neighbours = near(boxAround([along(door.from, door.to, 1 / 2)]));
    checkDoorsInOnePlace(neighbours.length);
    for (const other of neighbours) if (other !== door && isDoubleOf(door, other)) doubles.add(other);
  }
  return doors.filter((door) => !doubles.has(door));
}
