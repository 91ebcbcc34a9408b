import { computed, signal } from "@preact/signals";
import {
  cellAt,
  centreOf,
  type Grid,
  type GridKind,
  type Point,
  snapPoint,
} from "../../../../rules/geometry";
import { minus, plus, times } from "../../../../rules/geometry/vector";
import type { Scene } from "../../../battlefield";
import { encounter } from "../../store";

/** Where the grid on offer came from. */
export type Basis = "name" | "guess" | "map";

/** A grid being fitted to the open map. Nothing is sent until the GM accepts it. */
export interface Alignment {
  encounter: string;
  basis: Basis;
  grid: Grid;
  /** Up to two crossings that the GM has marked or, on hexes, centres. */
  pins: Point[];
}

const draft = signal<Alignment>();

export const alignment = computed(() =>
  draft.value?.encounter === encounter.value.id ? draft.value : undefined,
);

/** The scene under the grid on offer, if there is one, without the tokens that would jump about on it. */
export function withGridOnOffer(scene: Scene): Scene {
  const grid = alignment.value?.grid;
  return grid ? { ...scene, map: { ...scene.map, grid }, tokens: [] } : scene;
}

export function startAligning(basis: Basis): void {
  const { id, map } = encounter.peek();
  draft.value = { encounter: id, basis, grid: map.grid, pins: [] };
}

export function stopAligning(): void {
  draft.value = undefined;
}

export function realign(change: (current: Alignment) => Partial<Alignment>): void {
  const current = draft.peek();
  if (current) draft.value = { ...current, ...change(current) };
}

/** Which way cells are counted between two pins. Their `span` divided by the count is a cell's size. */
export function axisBetween(kind: GridKind, from: Point, to: Point) {
  const { x, y } = minus(to, from);
  const byColumns = kind === "square" ? Math.abs(x) >= Math.abs(y) : kind === "hex-flat";
  const pitch = kind === "square" ? 1 : Math.sqrt(3) / 2;
  return { name: byColumns ? "Columns" : "Rows", span: Math.abs(byColumns ? x : y) / pitch };
}

/** The grid that has so many cells between two pins, with any error in their other direction shared between them. */
export function gridThrough(kind: GridKind, from: Point, to: Point, count: number): Grid {
  const size = axisBetween(kind, from, to).span / count;
  const through = { kind, size, origin: from };
  const nearest = kind === "square" ? snapPoint(through, to) : centreOf(through, cellAt(through, to));
  return { ...through, origin: plus(from, times(minus(to, nearest), 0.5)) };
}
