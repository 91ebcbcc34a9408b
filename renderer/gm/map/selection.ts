import { computed, signal } from "@preact/signals";
import { type Combatant, isOut } from "../../../rules/engine/fight/combatant";
import { cellAt, cellsOf, type Point, sameCell } from "../../../rules/geometry";
import { combatants, encounter, fight } from "../store";

const selectedIds = signal<readonly string[]>([]);
const hoveredId = signal<string>();

/** Tokens that have left the map drop out of these by themselves. */
export const selection = computed(() => combatants.value.filter(({ id }) => selectedIds.value.includes(id)));
export const hovered = computed(() => combatants.value.find(({ id }) => id === hoveredId.value));

/** Whose actions are on offer: the one selected token or, with none, whoever is up. */
export const actor = computed(() => {
  if (selection.value.length > 0) return selection.value.length === 1 ? selection.value[0] : undefined;
  return combatants.value.find(({ id }) => id === fight.value?.acting[0]);
});

export function select(ids: readonly string[]): void {
  selectedIds.value = ids;
}

export function toggleSelected(id: string): void {
  const ids = selectedIds.peek();
  select(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);
}

export function hoverOver(id: string | undefined): void {
  hoveredId.value = id;
}

/** Where tokens share a cell, whoever is still up. */
export function combatantAt(point: Point): Combatant | undefined {
  const { grid } = encounter.peek().map;
  const cell = cellAt(grid, point);
  const isNear = ({ at, size }: Combatant["figure"]) =>
    Math.abs(at.x - cell.x) < size && Math.abs(at.y - cell.y) < size;
  const here = combatants
    .peek()
    .filter(({ figure }) => isNear(figure) && cellsOf(grid, figure).some((own) => sameCell(own, cell)));
  return here.find((each) => !isOut(each)) ?? here[0];
}
