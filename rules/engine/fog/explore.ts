import type { Play } from "../play/play";
import { campaignOf } from "../records/state";
import { visionOf } from "../tv/vision";
import { paintKnown } from "./known-ground";

/** Runs after every command, so that what the party sees is remembered in the same undoable step. */
export function rememberSeenGround(play: Play): void {
  const fog = play.state.fog.get(campaignOf(play.state).encounter);
  if (fog?.mode !== "sight") return;
  for (const { mask } of visionOf(play.state, fog.id).sightlines) paintKnown(play, fog, mask, true);
}
