import { computed, signal } from "@preact/signals";
import type { Grid, Point } from "../../../rules/geometry";
import type { MapContents } from "../../../rules/protocol/maps";
import type { Scene } from "../../battlefield";
import { encounter } from "../store";

/** Where the grid on offer came from. */
export type Basis = NonNullable<MapContents["basis"]> | "map";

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
