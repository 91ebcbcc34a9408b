import { EyeOff, Hourglass } from "lucide-preact";
import { memo } from "preact/compat";
import { useEffect, useRef } from "preact/hooks";
import { badgesOf, type Combatant } from "../../../rules/engine/core/combatant";
import { middleOf } from "../../../rules/geometry";
import { GameIcon } from "../../shared/game-icon";
import { Portrait } from "../../shared/portrait";
import { openTokenMenu } from "../map/menus/token-menu";
import { field } from "../map/state/field";
import { hoverOver, select, toggleSelected } from "../map/state/selection";
import { encounter } from "../store";
import { card } from "./card";
import { pickTarget } from "./card/picking";
import { HealthBar } from "./health-bar";
import { dragging } from "./reordering";

const MOST_BADGES = 3;

export interface RowProps {
  of: Combatant;
  /** A hero's own. */
  colour?: string;
  turn?: "up" | "sharing" | "done";
  selected: boolean;
  /** It can be dragged to another place in the order. */
  movable?: boolean;
  /** Its initiative, where turns have no headings. */
  rank?: string;
  declared?: string;
  /** What will take hold when the count ends. */
  held?: string;
}

function pick(combatant: Combatant, { shiftKey }: MouseEvent): void {
  if (shiftKey) toggleSelected(combatant.id);
  else if (card.isArmed.peek() && card.wouldTarget(combatant)) pickTarget(card, combatant.id);
  else select([combatant.id]);
  field.peek()?.camera.reveal(middleOf(encounter.peek().map.grid, combatant.figure));
}

function openMenu(combatant: Combatant, event: MouseEvent): void {
  event.preventDefault();
  const open = () => openTokenMenu(combatant, { x: event.clientX, y: event.clientY });
  // Where the menu is asked for on the press, the release would dismiss it at once.
  if (event.buttons === 0) open();
  else window.addEventListener("pointerup", open, { once: true });
}

export const TurnRow = memo(({ of, colour, turn, selected, movable, rank, declared, held }: RowProps) => {
  const { id, side, character, status, token } = of;
  const row = useRef<HTMLLIElement>(null);
  const isOut = status.posture === "down" || status.posture === "dead";
  useEffect(() => {
    if (turn === "up") row.current?.scrollIntoView({ block: "nearest" });
  }, [turn]);
  return (
    <li ref={row} {...(movable && dragging(id))}>
      <button
        type="button"
        class="turn-row row"
        data-turn={turn}
        data-out={isOut}
        aria-current={turn === "up"}
        aria-pressed={selected}
        onClick={(event) => pick(of, event)}
        onContextMenu={(event) => openMenu(of, event)}
        onPointerEnter={() => hoverOver(id)}
        onPointerLeave={() => hoverOver(undefined)}
      >
        {rank && <span class="rank">{rank}</span>}
        <Portrait of={character.portrait} side={side} colour={colour} size={26} />
        <span class="grow">
          <span class="turn-line">
            <span class="clip">{character.name}</span> {token.number}
            {token.presence !== "shown" && <EyeOff size={13} role="img" aria-label={token.presence} />}
            {badgesOf(of)
              .slice(0, MOST_BADGES)
              .map(({ icon, label }) => (
                <span class="turn-badge" role="img" aria-label={label} title={label}>
                  <GameIcon name={icon} size={13} />
                </span>
              ))}
            <span class="hp">{isOut ? status.posture : `${status.hp}/${status.maxHp}`}</span>
          </span>
          <HealthBar of={of} colour={colour} />
          {status.posture === "down" && (
            <small class="fine-print clip">{status.badges.map(({ label }) => label).join(", ")}</small>
          )}
          {declared && <small class="fine-print clip">{declared}</small>}
          {held && (
            <small class="fine-print held clip" title="Takes hold when the count ends">
              <Hourglass size={11} /> {held}
            </small>
          )}
        </span>
      </button>
    </li>
  );
});
