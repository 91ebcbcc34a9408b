import { memoByIdentity } from "../../rules/basics/memo-by-identity";
import type { Rect } from "../../rules/geometry";
import { rectsOf } from "../../rules/perception/mask";
import type { Night } from "../../rules/perception/night";
import type { PlayerView } from "../../rules/views/tv/player-view";
import type { SceneFog, SceneNight } from "../battlefield";

const cachedRects = memoByIdentity<Rect[]>();
const cachedFog = memoByIdentity<SceneFog>();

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

const cachedNight = memoByIdentity<SceneNight>();

export function sceneNight({ ambient, lamplight, darkvision }: Night): SceneNight | undefined {
  return ambient
    ? cachedNight(lamplight, [ambient, darkvision], () => ({ ambient, lamplight, darkvision }))
    : undefined;
}
