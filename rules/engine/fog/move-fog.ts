import type { Point } from "../../geometry";
import type { Play } from "../play/play";
import { MAP_EXTENT } from "../records/shapes";
import { rowsIn } from "../records/state";
import { paintKnown } from "./known-ground";
import { type Mask, rectsOf, union } from "./mask";
import { rectMask } from "./mask-shapes";

const LARGEST_MAP = { width: MAP_EXTENT, height: MAP_EXTENT };

/** Keeps the fog on its ground when all of a map is scaled and then shifted. */
export function moveFog(play: Play, encounter: string, { scale, by }: { scale: number; by: Point }): void {
  const moved = (mask: Mask) =>
    rectsOf(mask)
      .map(({ x, y, width, height }) => {
        const rect = {
          x: x * scale + by.x,
          y: y * scale + by.y,
          width: width * scale,
          height: height * scale,
        };
        return rectMask(rect, LARGEST_MAP);
      })
      .reduce(union, []);
  const clearings = rowsIn(play.state.clearings, encounter);
  play.remove(
    "clearings",
    clearings.map(({ id }) => id),
  );
  for (const { mode, mask } of clearings) paintKnown(play, { id: encounter, mode }, moved(mask), true);
}
