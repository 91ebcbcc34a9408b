import { computed, signal } from "@preact/signals";
import { lengthBetween, type Point } from "../../../../rules/geometry";
import { along } from "../../../../rules/geometry/grid/vector";
import type { BarrierRecord } from "../../../../rules/records/encounter";
import { rowsIn } from "../../../../rules/records/lookup";
import { encounter, send, state } from "../../store";

/** How near to a door's middle a click must be, in map units, unless the door is wider. */
const CLICK_RADIUS = 0.45;

const barriers = computed(() => rowsIn(state.value.barriers, encounter.value.id));
const doors = computed(() => barriers.value.filter(({ kind }) => kind === "door"));

export const hoveredDoorId = signal<string>();
export const hoveredDoor = computed(() => state.value.barriers.get(hoveredDoorId.value ?? ""));

export const middleOfDoor = ({ from, to }: BarrierRecord): Point => along(from, to, 0.5);

export function doorAt(point: Point): BarrierRecord | undefined {
  return doors.peek().find((door) => {
    const width = lengthBetween(door.from, door.to);
    const detour = lengthBetween(door.from, point) + lengthBetween(point, door.to) - width;
    return lengthBetween(middleOfDoor(door), point) < CLICK_RADIUS || detour < 0.05;
  });
}

export function swing(door: BarrierRecord): void {
  void send({ type: "swingDoor", door: door.id });
}
