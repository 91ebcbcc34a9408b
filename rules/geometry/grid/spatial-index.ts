import Flatbush from "flatbush";
import { type Box, boxesTouch } from "./vector";

/** So few are quicker to look through than to build a tree of. */
const FEW = 24;

/** Gives the items whose boxes touch a box, in their first order. A test is cheaper here than a filter afterwards. */
export type Finder<Item> = (box: Box, isWanted?: (item: Item) => boolean) => Item[];

export function spatialIndex<Item>(items: readonly Item[], boxOf: (item: Item) => Box): Finder<Item> {
  if (items.length <= FEW) {
    const boxes = items.map(boxOf);
    return (box, isWanted) =>
      items.filter((item, index) => boxesTouch(box, boxes[index] as Box) && (isWanted?.(item) ?? true));
  }
  const tree = new Flatbush(items.length);
  for (const item of items) {
    const { minX, minY, maxX, maxY } = boxOf(item);
    tree.add(minX, minY, maxX, maxY);
  }
  tree.finish();
  return ({ minX, minY, maxX, maxY }, isWanted) => {
    // The tree holds only indexes into the items.
    const itemAt = (index: number) => items[index] as Item;
    const found = tree.search(minX, minY, maxX, maxY, isWanted && ((index) => isWanted(itemAt(index))));
    if (found.length > 1) found.sort((a, b) => a - b);
    return found.map(itemAt);
  };
}
