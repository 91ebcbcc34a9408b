import type { State } from "../../../rules/engine/records/state";
import { visionOf } from "../../../rules/engine/tv/vision";
import type { SceneFog } from "../../battlefield";
import { sceneFog } from "../../shared/scene-fog";

export function gmFog(state: State, encounter: string): SceneFog | undefined {
  const { mode, known, sightlines } = visionOf(state, encounter);
  return sceneFog({ fogMode: mode, known, sight: sightlines.map(({ polygon }) => polygon) });
}
