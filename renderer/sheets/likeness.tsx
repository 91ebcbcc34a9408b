import type { Portrait } from "../../rules/records/character";
import { GameIcon } from "../shared/game-icon";

/** A portrait in ink, or an empty frame to draw one in. */
export function Likeness({ of }: { of?: Portrait }) {
  return (
    <span class="likeness">
      {of && "icon" in of && <GameIcon name={of.icon} size="72%" />}
      {of && "picture" in of && <img src={`riposte://picture/${of.picture.id}/0/0/0`} alt="" />}
    </span>
  );
}
