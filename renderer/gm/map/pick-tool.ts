import { middleOf, type Point, type Rect } from "../../../rules/geometry";
import { screen } from "../navigation";
import { combatants, encounter } from "../store";
import { doorAt, hoveredDoorId, swing } from "./doors";
import { mark } from "./field";
import { combatantAt, hoverOver, select, selection, toggleSelected } from "./selection";
import { carryMany, carryOne, isOnFacingHandle, turnByHandle } from "./token-gestures";
import { openTokenMenu } from "./token-menu";
import type { Gesture, Pointer, Tool } from "./tools";

export function rectBetween(a: Point, b: Point): Rect {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x),
    height: Math.abs(a.y - b.y),
  };
}

function selectByBox(pressed: Pointer): Gesture {
  return {
    drag: ({ at }) =>
      mark("box", [{ kind: "rect", tone: "accent", rect: rectBetween(pressed.at, at), fill: true }]),
    drop({ at, shift }) {
      const box = rectBetween(pressed.at, at);
      const inside = combatants.peek().filter(({ figure }) => {
        const { x, y } = middleOf(encounter.peek().map.grid, figure);
        return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
      });
      select([...(shift ? selection.peek() : []), ...inside].map(({ id }) => id));
    },
    end: () => mark("box", []),
  };
}

/** Lies under every other tool: it selects, moves and turns tokens, and opens doors. */
export const pickTool = {
  press(pressed): Gesture {
    const selected = selection.peek();
    const [only] = selected;
    const held = combatantAt(pressed.at);
    if (only && selected.length === 1 && isOnFacingHandle(only, pressed)) return turnByHandle(only);
    if (!held) {
      const door = doorAt(pressed.at);
      return { ...selectByBox(pressed), click: () => (door ? swing(door) : select([])) };
    }
    const party = selected.includes(held) ? selected : [held];
    const byHand = party.length > 1 || screen.peek() === "prepare" || held.token.presence === "staged";
    return {
      ...(byHand ? carryMany(party, held, pressed) : carryOne(held, pressed)),
      click: ({ shift }) => (shift ? toggleSelected(held.id) : select([held.id])),
    };
  },

  hover(pointer) {
    const under = pointer && combatantAt(pointer.at);
    const door = pointer && !under ? doorAt(pointer.at) : undefined;
    hoverOver(under?.id);
    hoveredDoorId.value = door?.id;
  },

  menu({ at, client }) {
    const under = combatantAt(at);
    if (!under) return false;
    openTokenMenu(under, client);
    return true;
  },
} satisfies Tool;
