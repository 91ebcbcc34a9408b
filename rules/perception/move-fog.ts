import type { Play } from "../engine/core/play";
import type { Point } from "../geometry";
import type { Mask } from "../records/fog";
import { rowsIn } from "../records/lookup";
import { MAP_EXTENT } from "../records/shapes";
import { paintKnown } from "./known-ground";
import { rectsOf, union } from "./mask";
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
  const strips = rowsIn(play.state.knownGround, encounter);
  play.remove(
    "knownGround",
    strips.map(({ id }) => id),
  );
  for (const { mode, mask } of strips) paintKnown(play, { id: encounter, mode }, moved(mask), true);
}
