import { computed } from "@preact/signals";
import { boxOf } from "../../../../rules/engine/prepare/barriers";
import { drawnAmong } from "../../../../rules/engine/prepare/drawing";
import { patchFinder } from "../../../../rules/engine/prepare/ground-layers";
import { distanceTo, segmentsThrough } from "../../../../rules/engine/prepare/segments";
import type { BarrierRecord } from "../../../../rules/engine/records/encounter";
import { rowsIn } from "../../../../rules/engine/records/state";
import { type Box, boxAround, lengthBetween, type Point, spatialIndex } from "../../../../rules/geometry";
import { lowest, plus, rectOf } from "../../../../rules/geometry/vector";
import type { Mark, Tone } from "../../../battlefield";
import { encounter, state } from "../../store";
import { pixels } from "./sketch-tool";

const PICK_PIXELS = 9;

/** More than this are not outlined one by one. */
const MOST_OUTLINED = 1_000;

const barriers = computed(() => rowsIn(state.value.barriers, encounter.value.id));
const patches = computed(() => rowsIn(state.value.patches, encounter.value.id));
const props = computed(() => rowsIn(state.value.props, encounter.value.id));
const strokes = computed(() => rowsIn(state.value.strokes, encounter.value.id));
const barriersIn = computed(() =>
  spatialIndex(
    barriers.value.filter(({ prop }) => !prop),
    boxOf,
  ),
);
const patchAt = computed(() => patchFinder(patches.value));

/** The nearest within so many map units, leaving out those of props. */
export function barrierAt(point: Point, within = pixels(PICK_PIXELS)): BarrierRecord | undefined {
  const near = barriersIn.peek()(boxAround([point], within));
  const nearest = lowest(near, (barrier) => distanceTo(barrier, point));
  return nearest && distanceTo(nearest, point) <= within ? nearest : undefined;
}

/** The id of the barrier, pen stroke or prop at a point. */
export function thingAt(point: Point): string | undefined {
  const isUnderPen = ({ points }: { points: Point[] }) =>
    segmentsThrough(points).some((segment) => distanceTo(segment, point) <= pixels(PICK_PIXELS));
  const thing =
    barrierAt(point) ??
    strokes.peek().findLast(isUnderPen) ??
    props.peek().findLast(({ at, size }) => lengthBetween(at, point) <= size / 2);
  return thing?.id;
}

export const groundAt = (point: Point): string | undefined => patchAt.peek()(point)?.id;

/** The ids of all that lies wholly in a box. */
export function thingsIn(box: Box): string[] {
  const holds = ({ x, y }: Point) => x >= box.minX && x <= box.maxX && y >= box.minY && y <= box.maxY;
  return [
    ...barriersIn
      .peek()(box)
      .filter(({ from, to }) => holds(from) && holds(to)),
    ...patches.peek().filter(({ polygons }) => polygons.every((polygon) => polygon.every(holds))),
    ...props.peek().filter(({ at }) => holds(at)),
    ...strokes.peek().filter(({ points }) => points.every(holds)),
  ].map(({ id }) => id);
}

export function outlines(ids: readonly string[], tone: Tone, by: Point = { x: 0, y: 0 }): Mark[] {
  if (ids.length === 0) return [];
  const drawn = drawnAmong(state.peek(), ids);
  const path = (points: Point[]): Mark => ({
    kind: "path",
    tone,
    points: points.map((point) => plus(point, by)),
  });
  const frame = (box: Box): Mark => {
    const rect = rectOf(box);
    return { kind: "rect", tone, rect: { ...rect, ...plus(rect, by) }, dashed: true };
  };
  return [
    ...drawn.patches.map(({ polygons }) => frame(boxAround(polygons.flat()))),
    ...drawn.props.map(
      ({ at, size }): Mark => ({ kind: "ring", tone, at: plus(at, by), radius: size * 0.55 }),
    ),
    ...drawn.strokes.map(({ points }) => path(points)),
    ...drawn.barriers.filter(({ prop }) => !prop).map(({ from, to }) => path([from, to])),
  ].slice(0, MOST_OUTLINED);
}
