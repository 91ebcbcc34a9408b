import Flatbush from "flatbush";
import type { Point, Rect } from "../../../rules/geometry";
import { boxAround } from "../../../rules/geometry/grid/vector";
import type { Pen } from "../canvas";

/** A canvas that shows one rectangle of the map. Its pen works in map units. */
export type Sheet = {
  pen: Pen;
  rect: Rect;
  /** Pixels per map unit. */
  scale: number;
  /** The thinnest line worth drawing, in map units. */
  hairline: number;
  /** Solid rock is then left white, to spare the ink. */
  isPaper?: boolean;
};

export function openSheet(pen: Pen, corner: Point, scale: number, ui: number): Sheet {
  pen.setTransform(scale, 0, 0, scale, -corner.x * scale, -corner.y * scale);
  pen.lineCap = "round";
  pen.lineJoin = "round";
  const rect = { ...corner, width: pen.canvas.width / scale, height: pen.canvas.height / scale };
  return { pen, rect, scale, hairline: Math.max(Math.round(ui), 1) / scale };
}

const indexes = new WeakMap<object, Flatbush>();

/** Those of a list's items that touch a rectangle, in order. The list is indexed once. */
export function itemsIn<Item>(
  items: readonly Item[],
  rect: Rect,
  pointsOf: (item: Item) => readonly Point[],
): Item[] {
  if (items.length === 0) return [];
  let index = indexes.get(items);
  if (!index) {
    index = new Flatbush(items.length);
    for (const item of items) {
      const { minX, minY, maxX, maxY } = boxAround(pointsOf(item));
      index.add(minX, minY, maxX, maxY);
    }
    index.finish();
    indexes.set(items, index);
  }
  const found = index.search(rect.x, rect.y, rect.x + rect.width, rect.y + rect.height);
  found.sort((a, b) => a - b);
  return found.map((position) => items[position]).filter((item) => item !== undefined);
}
