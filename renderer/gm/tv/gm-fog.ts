import type { State } from "../../../rules/engine/records/state";
import type { SceneFog } from "../../battlefield";

export function gmFog(_state: State, _encounter: string): SceneFog | undefined {
  return undefined;
}
