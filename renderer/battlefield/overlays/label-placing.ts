import type { Rect } from "../../../rules/geometry";
import { type Extent, grown, overlaps } from "../view";

/** Where a label would like to be, and whether it gives way upward (-1) or downward (1) first. */
export type LabelWish = Rect & { direction: 1 | -1 };

const MOST_STEPS = 8;

function keptOn(screen: Extent, rect: Rect, gap: number): Rect {
  const clamp = (start: number, length: number, room: number) =>
    Math.max(Math.min(start, room - length - gap), gap);
  const { width, height } = rect;
  return { x: clamp(rect.x, width, screen.width), y: clamp(rect.y, height, screen.height), width, height };
}

function* placesFor(wish: LabelWish, screen: Extent, gap: number): Generator<Rect> {
  const home = keptOn(screen, wish, gap);
  for (const direction of [wish.direction, -wish.direction]) {
    for (let step = 0; step <= MOST_STEPS; step++) {
      for (const nudge of [0, -0.25, 0.25]) {
        const y = home.y + (direction * step * (wish.height + gap)) / 2;
        yield keptOn(screen, { ...home, x: home.x + nudge * wish.width, y }, gap);
      }
    }
  }
}

/** Keeps labels on screen and off one another. Earlier ones get the better places. */
export function placeLabels(wishes: readonly LabelWish[], screen: Extent, gap: number): Rect[] {
  const placed: Rect[] = [];
  const isFree = (rect: Rect) => !placed.some((other) => overlaps(grown(rect, gap / 2), other));
  for (const wish of wishes) {
    placed.push(placesFor(wish, screen, gap).find(isFree) ?? keptOn(screen, wish, gap));
  }
  return placed;
}
