import { computed } from "@preact/signals";
import { playerTerrain } from "../../rules/engine/tv/player-barriers";
import type { PlayerToken } from "../../rules/engine/tv/player-tokens";
import { createBoard, type Figure } from "../../rules/geometry";
import { partOfView, tokensById } from "./store";

const map = partOfView("map");
const walls = partOfView("walls");
const doors = partOfView("doors");
const patches = partOfView("patches");
const diagonals = partOfView("diagonals");

const terrain = computed(() => {
  if (!map.value || !diagonals.value) return undefined;
  const { grid, size } = map.value;
  const difficult = patches.value?.flatMap((patch) => (patch.difficult ? patch.polygons : []));
  const barriers = { walls: walls.value ?? [], doors: doors.value ?? [] };
  return playerTerrain(barriers, { grid, size, difficult, diagonals: diagonals.value });
});

export const barriers = computed(() => [...(walls.value ?? []), ...(doors.value ?? [])]);

export function figureOf({ id, side, at, size, facing, height, reach, posture }: PlayerToken): Figure {
  return { id, side, at, size, facing, height, reach, posture: posture === "dead" ? "down" : posture };
}

/** The fight as the players know it. The TV's rulings come from this, so nothing unseen can be cover or a flanker. */
export const board = computed(
  () => terrain.value && createBoard(terrain.value, [...tokensById.value.values()].map(figureOf)),
);
