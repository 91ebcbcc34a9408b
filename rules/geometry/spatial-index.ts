import Flatbush from "flatbush";
import type { Box } from "./vector";

/** Gives the items whose boxes touch a box, in their first order. */
export type Finder<Item> = (box: Box) => Item[];

export function spatialIndex<Item>(items: readonly Item[], boxOf: (item: Item) => Box): Finder<Item> {
  if (items.length === 0) return () => [];
  const tree = new Flatbush(items.length);
  for (const item of items) {
    const { minX, minY, maxX, maxY } = boxOf(item);
    tree.add(minX, minY, maxX, maxY);
  }
  tree.finish();
  return ({ minX, minY, maxX, maxY }) => {
    const found: Item[] = [];
    for (const index of tree.search(minX, minY, maxX, maxY).sort((a, b) => a - b)) {
      const item = items[index];
      if (item) found.push(item);
    }
    return found;
  };
}
