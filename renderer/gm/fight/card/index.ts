import { computed, signal } from "@preact/signals";
import type { Point } from "../../../../rules/geometry";
import { carried } from "../../map/state/live";
import { actor, hovered, select } from "../../map/state/selection";
import { send, state } from "../../store";
import { Card } from "./card-state";

const pointedAt = computed(() => (carried.value ? undefined : hovered.value));

/** Where on the map the pointer is. */
export const pointer = signal<Point>();

/** The window's one card. */
export const card = new Card({ state, actor, pointedAt, pointer, select, send });
