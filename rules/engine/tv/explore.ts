import type { Play } from "../play/play";
import { campaignOf } from "../records/state";
import { covers, union } from "./mask";
import { visionOf } from "./vision";

/** Runs after every command, so that what the party sees is remembered in the same undoable step. */
export function rememberSeenGround(play: Play): void {
  const fog = play.state.fog.get(campaignOf(play.state).encounter);
  if (fog?.mode !== "sight") return;
  const masks = visionOf(play.state, fog.id).sightlines.map(({ mask }) => mask);
  const unexplored = masks.filter((mask) => !covers(fog.explored, mask));
  if (unexplored.length > 0) play.put("fog", [{ ...fog, explored: unexplored.reduce(union, fog.explored) }]);
}
