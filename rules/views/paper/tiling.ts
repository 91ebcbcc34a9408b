import type { Rect } from "../../geometry";
import type { BattleMap } from "../../records/encounter";

/** In inches. Each page repeats so much of the pages to its left and above it. */
export const OVERLAP = 0.25;

export const MOST_TILES = 100;

export interface Tile {
  /** "B3" is in the second row, and the third column. */
  label: string;
  /** In map units. */
  rect: Rect;
  isFirstColumn: boolean;
  isFirstRow: boolean;
}

const countFor = (inches: number, page: number) =>
  Math.max(1, Math.ceil((inches - OVERLAP) / (page - OVERLAP) - 1e-9));

const rowName = (row: number): string =>
  (row >= 26 ? rowName(Math.floor(row / 26) - 1) : "") + String.fromCharCode(65 + (row % 26));

/** The pages of a map at one inch to the cell. `page` is the room on each, in inches. */
export function tilesOf({ size, grid }: BattleMap, page: { width: number; height: number }): Tile[] {
  const columns = countFor(size.width / grid.size, page.width);
  const rows = countFor(size.height / grid.size, page.height);
  return Array.from({ length: rows * columns }, (_, index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const x = column * (page.width - OVERLAP) * grid.size;
    const y = row * (page.height - OVERLAP) * grid.size;
    const width = Math.min(page.width * grid.size, size.width - x);
    const height = Math.min(page.height * grid.size, size.height - y);
    const label = `${rowName(row)}${column + 1}`;
    return { label, rect: { x, y, width, height }, isFirstColumn: column === 0, isFirstRow: row === 0 };
  });
}
