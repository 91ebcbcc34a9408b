import type { State } from "../../engine/core/state";
import type { Handout } from "../../records/handout";
import { pictureOf } from "./player-tokens";

/** Without its name, which may be that of a file. */
export type PlayerHandout = Pick<Handout, "text" | "picture">;

export function playerHandout(state: State, id: string | null): PlayerHandout | undefined {
  const handout = state.handouts.get(id ?? "");
  return handout && { text: handout.text, picture: handout.picture && pictureOf(handout.picture) };
}
