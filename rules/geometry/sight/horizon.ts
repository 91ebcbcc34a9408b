import type { Point } from "../grid/types";

/** How near a wall is along the ray of each slope, as one over its depth: `base + rate × slope`. */
type Nearness = { base: number; rate: number };

/** The wall that is nearest between two slopes. */
type Span = { start: number; end: number; wall: Nearness };

const NOTHING: Nearness = { base: 0, rate: 0 };

const nearnessAt = (wall: Nearness, slope: number): number => wall.base + wall.rate * slope;

const pointAt = (depth: number, slope: number): Point => ({ x: depth, y: depth * slope });

const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;

/**
 * The nearest walls in a quarter of the view, for an eye at the origin that looks along x, between slopes -1 and 1.
 * One over depth is a straight line in slope, so walls that cross or overlap need no special care.
 */
export class Horizon {
  private readonly spans: Span[] = [{ start: -1, end: 1, wall: NOTHING }];

  add(a: Point, b: Point): void {
    const added = cross(a, b) > 0 ? spanOf(a, b) : spanOf(b, a);
    if (!added) return;
    const first = this.firstEndingAfter(added.start);
    const pieces: Span[] = [];
    let next = first;
    for (let span = this.spans[next]; span && span.start < added.end; span = this.spans[++next]) {
      const { start, end } = hiddenPart(span, added) ?? { start: span.end, end: span.end };
      extend(pieces, span.start, start, span.wall);
      extend(pieces, start, end, added.wall);
      extend(pieces, end, span.end, span.wall);
    }
    this.spans.splice(first, next - first, ...pieces);
  }

  /** The corners of each stretch between two depths that can still be seen into. */
  openings(near: number, far: number): Point[][] {
    const open: Span[] = [];
    for (const { start, end, wall } of this.spans) {
      const farthest = 1 / Math.min(nearnessAt(wall, start), nearnessAt(wall, end));
      if (farthest > near) extend(open, start, end, NOTHING);
    }
    return open.map(({ start, end }) =>
      [near, far].flatMap((depth) => [pointAt(depth, start), pointAt(depth, end)]),
    );
  }

  outline(): Point[] {
    return this.spans.flatMap(({ start, end, wall }) =>
      [start, end].map((slope) => pointAt(1 / nearnessAt(wall, slope), slope)),
    );
  }

  private firstEndingAfter(slope: number): number {
    let [low, high] = [0, this.spans.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.spans[middle]?.end ?? Infinity) > slope) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}

/** The part of a wall, given clockwise, that is in view. One that is seen edge-on hides nothing. */
function spanOf(a: Point, b: Point): Span | undefined {
  const area = cross(a, b);
  const isAcross = (slope: number) => cross(a, pointAt(1, slope)) >= 0 && cross(pointAt(1, slope), b) >= 0;
  if (area === 0 || !(isAcross(-1) || Math.abs(a.y) < a.x)) return undefined;
  const start = isAcross(-1) ? -1 : a.y / a.x;
  const end = isAcross(1) ? 1 : b.y / b.x;
  return start < end
    ? { start, end, wall: { base: (b.y - a.y) / area, rate: (a.x - b.x) / area } }
    : undefined;
}

/** The slopes over which an added wall is nearer than a span's own. */
function hiddenPart(span: Span, added: Span): { start: number; end: number } | undefined {
  const start = Math.max(span.start, added.start);
  const end = Math.min(span.end, added.end);
  const leadAtStart = nearnessAt(added.wall, start) - nearnessAt(span.wall, start);
  const leadAtEnd = nearnessAt(added.wall, end) - nearnessAt(span.wall, end);
  if (leadAtStart <= 0 && leadAtEnd <= 0) return undefined;
  if (leadAtStart >= 0 && leadAtEnd >= 0) return { start, end };
  const crossing = Math.min(end, start + ((end - start) * leadAtStart) / (leadAtStart - leadAtEnd));
  return leadAtStart > 0 ? { start, end: crossing } : { start: crossing, end };
}

/** Adds a span to a list, as part of the last one if it carries that on. */
function extend(spans: Span[], start: number, end: number, wall: Nearness): void {
  if (start >= end) return;
  const last = spans.at(-1);
  if (last?.wall === wall && last.end === start) last.end = end;
  else spans.push({ start, end, wall });
}
