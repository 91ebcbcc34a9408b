import { computed } from "@preact/signals";
import { memoByIdentity } from "../../../rules/basics/memo-by-identity";
import { trueNight } from "../../../rules/perception/night";
import { outlinesInSight, visionOf } from "../../../rules/perception/vision";
import { rowsIn } from "../../../rules/records/lookup";
import type { Scene, SceneToken } from "../../battlefield";
import { sceneFog, sceneNight } from "../../shared/scene-fog";
import { shownState } from "../map/state/shown-state";
import { encounter } from "../store";
import { showsThis, tv } from "./status";

const cachedToken = memoByIdentity<SceneToken>();

const veils = computed(() => {
  const { id } = encounter.value;
  const vision = visionOf(shownState.value, id);
  return {
    zones: rowsIn(shownState.value.zones, id),
    night: sceneNight(trueNight(shownState.value, id)),
    fog: sceneFog({ fogMode: vision.mode, known: vision.known, sight: outlinesInSight(vision) }),
  };
});

function withTvNumber(token: SceneToken): SceneToken {
  const tvNumber = showsThis.value ? tv.value.numbers[token.id] : undefined;
  return tvNumber ? cachedToken(token, [tvNumber], () => ({ ...token, tvNumber })) : token;
}

/** Adds the zones, the night and the fog, and tags each twin that they know by another number. */
export function withPlayersSide(scene: Scene): Scene {
  return { ...scene, ...veils.value, tokens: scene.tokens.map(withTvNumber) };
}
