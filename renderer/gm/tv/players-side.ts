import { memoByIdentity } from "../../../rules/basics/memo-by-identity";
import type { State } from "../../../rules/engine/core/state";
import { trueNight } from "../../../rules/perception/night";
import { outlinesInSight, visionOf } from "../../../rules/perception/vision";
import { rowsIn } from "../../../rules/records/lookup";
import type { Scene, SceneToken } from "../../battlefield";
import { sceneFog, sceneNight } from "../../shared/scene-fog";
import { shownState } from "../map/state/shown-state";
import { encounter, onAnticipated } from "../store";
import { showsThis, tv } from "./status";

const cachedToken = memoByIdentity<SceneToken>();
const cachedVeils = memoByIdentity<Pick<Scene, "zones" | "night" | "fog">>();

function veilsOf(state: State) {
  const { id } = encounter.value;
  return cachedVeils(state, [id], () => {
    const vision = visionOf(state, id);
    return {
      zones: rowsIn(state.zones, id),
      night: sceneNight(trueNight(state, id)),
      fog: sceneFog({ fogMode: vision.mode, known: vision.known, sight: outlinesInSight(vision) }),
    };
  });
}

onAnticipated(veilsOf);

function withTvNumber(token: SceneToken): SceneToken {
  const tvNumber = showsThis.value ? tv.value.numbers[token.id] : undefined;
  return tvNumber ? cachedToken(token, [tvNumber], () => ({ ...token, tvNumber })) : token;
}

/** Adds the zones, the night and the fog, and tags each twin that they know by another number. */
export function withPlayersSide(scene: Scene): Scene {
  return { ...scene, ...veilsOf(shownState.value), tokens: scene.tokens.map(withTvNumber) };
}
