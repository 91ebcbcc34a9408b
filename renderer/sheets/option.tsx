import type { TurnOption } from "../../rules/views/paper/options";
import { GameIcon } from "../shared/game-icon";

export function Option({ name, icon, cost, roll, effect }: TurnOption) {
  return (
    <li class="option">
      <GameIcon name={icon} size="1.5em" />
      <p>
        <b>{name}</b> {cost && <i>({cost})</i>} {roll && <b class="roll">{roll}</b>} {effect}
      </p>
    </li>
  );
}
