import { rectsOf } from "../../rules/engine/fog/mask";
import { remembered } from "../../rules/engine/remembered";
import type { PlayerView } from "../../rules/engine/tv/player-view";
import type { Rect } from "../../rules/geometry";
import type { SceneFog } from "../battlefield";

const cachedRects = remembered<Rect[]>();
const cachedFog = remembered<SceneFog>();

/** The same object for as long as the ground and each polygon of sight are. */
export function sceneFog({
  fogMode,
  known,
  sight,
}: Pick<PlayerView, "fogMode" | "known" | "sight">): SceneFog | undefined {
  if (fogMode === "none") return undefined;
  return cachedFog(known, [fogMode, sight.length, ...sight], () => ({
    revealed: known.map((strip) => cachedRects(strip, [], () => rectsOf(strip))),
    sight: fogMode === "sight" ? sight : undefined,
  }));
}
