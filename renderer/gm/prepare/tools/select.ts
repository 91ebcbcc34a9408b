import { MousePointer2 } from "lucide-preact";
import { boxAround, cellAt, centreOf, lengthBetween, type Point } from "../../../../rules/geometry";
import { minus, plus } from "../../../../rules/geometry/grid/vector";
import { rectBetween } from "../../map/gestures/pick-tool";
import { combatantAt, select as selectTokens } from "../../map/state/selection";
import type { Gesture, Pointer } from "../../map/state/tools";
import { encounter, send } from "../../store";
import { groundAt, outlines, thingAt, thingsIn } from "./drawn";
import { chosen, chosenBarriers, SelectionOptions } from "./selected";
import { pixels, preview, previewing, type SketchTool } from "./sketch-tool";
import { snapped } from "./snapping";

const GRAB_PIXELS = 9;

function moveJoint(from: Point, otherEnd: Point): Gesture {
  return {
    drag: (pointer) =>
      preview([{ kind: "line", tone: "accent", from: otherEnd, to: snapped(pointer, from) }]),
    drop: (pointer) => void send({ type: "moveJoint", from, to: snapped(pointer, from) }),
  };
}

function grabJoint({ at }: Pointer): Gesture | undefined {
  const [only, second] = chosenBarriers.peek();
  if (!only || second) return undefined;
  if (lengthBetween(only.from, at) < pixels(GRAB_PIXELS)) return moveJoint(only.from, only.to);
  if (lengthBetween(only.to, at) < pixels(GRAB_PIXELS)) return moveJoint(only.to, only.from);
  return undefined;
}

function moveOrChoose(pressed: Pointer, held: string): Gesture {
  const before = chosen.peek();
  const ids = before.includes(held) ? [...before] : [held];
  const { grid } = encounter.peek().map;
  const shift = ({ at, alt }: Pointer) => {
    const free = minus(at, pressed.at);
    const home = centreOf(grid, { x: 0, y: 0 });
    return alt ? free : minus(centreOf(grid, cellAt(grid, plus(home, free))), home);
  };
  const toggled = before.includes(held) ? before.filter((id) => id !== held) : [...before, held];
  return {
    click(pointer) {
      chosen.value = pointer.shift ? toggled : [held];
    },
    drag: (pointer) => preview(outlines(ids, "accent", shift(pointer))),
    drop(pointer) {
      const by = shift(pointer);
      chosen.value = ids;
      if (by.x !== 0 || by.y !== 0) void send({ type: "moveDrawn", ids, by });
    },
  };
}

function chooseByBox(pressed: Pointer): Gesture {
  return {
    click({ at }) {
      const floor = groundAt(at);
      chosen.value = floor && chosen.peek().length === 0 ? [floor] : [];
    },
    drag: ({ at }) =>
      preview([{ kind: "rect", tone: "accent", rect: rectBetween(pressed.at, at), fill: true }]),
    drop({ at, shift }) {
      chosen.value = [...(shift ? chosen.peek() : []), ...thingsIn(boxAround([pressed.at, at]))];
    },
  };
}

export const selectTool: SketchTool = {
  name: "Select",
  key: "v",
  icon: MousePointer2,
  advice:
    "Click anything, or drag a box. Then drag to move it, or drag a wall’s end. Click a floor to light or raise it.",
  Options: SelectionOptions,
  cursor: "default",
  hover: previewing(({ at }) => {
    const id = thingAt(at);
    return id ? outlines([id], "neutral") : [];
  }),
  press(pressed) {
    const held = thingAt(pressed.at);
    if (!held && combatantAt(pressed.at)) {
      chosen.value = [];
      return undefined;
    }
    selectTokens([]);
    const gesture = grabJoint(pressed) ?? (held ? moveOrChoose(pressed, held) : chooseByBox(pressed));
    return { ...gesture, end: () => preview([]) };
  },
};
