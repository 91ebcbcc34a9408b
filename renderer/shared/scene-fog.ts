import { remembered } from "../../rules/engine/fight/remembered";
import { rectsOf } from "../../rules/engine/tv/mask";
import type { PlayerView } from "../../rules/engine/tv/player-view";
import type { Rect } from "../../rules/geometry";
import type { SceneFog } from "../battlefield";

const cachedRects = remembered<Rect[]>();
const cachedFog = remembered<SceneFog>();

/** The same object for as long as the ground and each polygon of sight are. */
export function sceneFog(
  { mode, known }: PlayerView["fog"],
  sight: PlayerView["sight"],
): SceneFog | undefined {
  if (mode === "none") return undefined;
  return cachedFog(known, [mode, sight.length, ...sight], () => ({
    revealed: cachedRects(known, [], () => rectsOf(known)),
    sight: mode === "sight" ? sight : undefined,
  }));
}
