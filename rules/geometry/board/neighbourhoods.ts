import { cellNumber } from "../grid/grid";
import type { Finder } from "../grid/spatial-index";
import { CELL_WIDTH } from "../grid/tiling";
import { type Box, boxesTouch } from "../grid/vector";

/** A neighbourhood is twice this across, so it holds every box of this size that starts in its first quarter. */
const SPAN = 5 * CELL_WIDTH;

/**
 * Nearly every question is about a few cells, and the next about those beside them. This answers such questions
 * from a short list that it keeps for their neighbourhood, at a cost that does not grow with the map.
 */
export function byNeighbourhood<Item extends { box: Box }>(find: Finder<Item>): Finder<Item> {
  const neighbourhoods = new Map<number, Item[]>();

  function itemsNear({ minX, minY }: Box): Item[] {
    const x = Math.floor(minX / SPAN);
    const y = Math.floor(minY / SPAN);
    const key = cellNumber({ x, y });
    let items = neighbourhoods.get(key);
    if (!items) {
      items = find({ minX: x * SPAN, minY: y * SPAN, maxX: (x + 2) * SPAN, maxY: (y + 2) * SPAN });
      neighbourhoods.set(key, items);
    }
    return items;
  }

  return (box, isWanted) => {
    if (box.maxX - box.minX > SPAN || box.maxY - box.minY > SPAN) return find(box, isWanted);
    return itemsNear(box).filter((item) => boxesTouch(box, item.box) && (!isWanted || isWanted(item)));
  };
}
