import { computed, effect, untracked } from "@preact/signals";
import { middleOf, type Rect } from "../../../../rules/geometry";
import { boxAround } from "../../../../rules/geometry/grid/vector";
import { campaignFile, combatants, encounter } from "../../store";
import { field } from "../state/field";

const PADDING_PIXELS = 12;
const ZOOM_STEP = 1.25;

/** Any smaller, and tokens are hard to tell apart or to grab. */
const SMALLEST_USEFUL_CELL_PIXELS = 30;

function wholeMap(): Rect {
  return { x: 0, y: 0, ...encounter.peek().map.size };
}

export function fitMap(): void {
  field.peek()?.camera.fit(wholeMap(), { padding: PADDING_PIXELS, glide: true });
}

/** By steps, about the middle of the view. */
export function zoomBy(steps: number): void {
  const camera = field.peek()?.camera;
  camera?.set({ scale: camera.view.scale * ZOOM_STEP ** steps });
}

/** Where cells are too small to play on, closes in on the party. */
export function closeIn({ glide = true } = {}): void {
  const camera = field.peek()?.camera;
  const { grid } = encounter.peek().map;
  const party = combatants.peek().filter(({ side }) => side === "party");
  const scale = SMALLEST_USEFUL_CELL_PIXELS / grid.size;
  if (!camera || party.length === 0 || camera.view.scale >= scale) return;
  const { minX, minY, maxX, maxY } = boxAround(party.map(({ figure }) => middleOf(grid, figure)));
  camera.set({ scale, centre: { x: (minX + maxX) / 2, y: (minY + maxY) / 2 } }, { glide });
}

function frame(): void {
  field.peek()?.camera.fit(wholeMap(), { padding: PADDING_PIXELS });
  closeIn({ glide: false });
}

/** Frames the map now, and whenever another takes its place. */
export function frameEncounters(): void {
  const whichMap = computed(() => {
    const { id, map } = encounter.value;
    return [campaignFile.value, id, map.picture?.id].join();
  });
  effect(() => {
    if (whichMap.value) untracked(frame);
  });
}
