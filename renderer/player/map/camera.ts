import { signal } from "@preact/signals";
import type { Point } from "../../../rules/geometry";
import { boxAround } from "../../../rules/geometry/grid/vector";

/** Pixels to a cell. */
const CELL = { least: 12, usual: 42, most: 110 };
const SMALLEST_TO_TAP = 24;

/** A finger that has gone farther than this many pixels is panning. */
const TAP_SLOP = 10;

/** The map's point at the top left corner, and the pixels to a map unit. It hangs from the top, so a card moves nothing. */
export const camera = signal({ x: 0, y: 0, scale: 0 });

/** Brings these points into an area at the top of the map, unless they are there. The first matters most. */
export function reveal(
  points: Point[],
  cellSize: number,
  area: { width: number; height: number },
  recentre = false,
): void {
  const now = camera.peek();
  const box = boxAround(points, cellSize);
  const [first] = points;
  const isInView =
    box.minX >= now.x &&
    box.minY >= now.y &&
    (box.maxX - now.x) * now.scale <= area.width &&
    (box.maxY - now.y) * now.scale <= area.height;
  if (!first || (isInView && now.scale > 0 && !recentre)) return;
  const fitting = Math.min(area.width / (box.maxX - box.minX), area.height / (box.maxY - box.minY));
  const wanted = Math.min(fitting, recentre || !now.scale ? CELL.usual / cellSize : now.scale);
  const fits = fitting * cellSize >= SMALLEST_TO_TAP;
  const scale = fits ? wanted : CELL.usual / cellSize;
  const centre = fits ? { x: (box.minX + box.maxX) / 2, y: (box.minY + box.maxY) / 2 } : first;
  camera.value = { x: centre.x - area.width / 2 / scale, y: centre.y - area.height / 2 / scale, scale };
}

function middleAndSpread(fingers: Map<number, Point>) {
  const [a = { x: 0, y: 0 }, b = a] = fingers.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
}

/** The handlers by which one finger pans or taps, and two pinch. */
export function steering(cellSize: number, onTap: (at: Point) => void) {
  const fingers = new Map<number, Point>();
  let tapAt: Point | undefined;

  function placeOf({ currentTarget, clientX, clientY }: MouseEvent): Point {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function carry(from: Point, to: Point, zoom: number): void {
    const { x, y, scale } = camera.peek();
    const next = Math.min(Math.max(scale * zoom, CELL.least / cellSize), CELL.most / cellSize);
    camera.value = { x: x + from.x / scale - to.x / next, y: y + from.y / scale - to.y / next, scale: next };
  }

  const lift = ({ pointerId }: PointerEvent) => fingers.delete(pointerId);
  return {
    onPointerDown(event: PointerEvent): void {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, placeOf(event));
      tapAt = fingers.size === 1 ? placeOf(event) : undefined;
    },
    onPointerMove(event: PointerEvent): void {
      const at = placeOf(event);
      if (!fingers.has(event.pointerId) || (tapAt && Math.hypot(at.x - tapAt.x, at.y - tapAt.y) < TAP_SLOP))
        return;
      tapAt = undefined;
      const before = middleAndSpread(fingers);
      fingers.set(event.pointerId, at);
      const after = middleAndSpread(fingers);
      carry(before, after, before.spread > 0 ? after.spread / before.spread : 1);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    // Sooner than the click, the card that a tap opens could come under the finger and be clicked itself.
    onClick(): void {
      const { x, y, scale } = camera.peek();
      if (tapAt) onTap({ x: x + tapAt.x / scale, y: y + tapAt.y / scale });
    },
    onWheel: (event: WheelEvent) => carry(placeOf(event), placeOf(event), event.deltaY < 0 ? 1.15 : 1 / 1.15),
  };
}
