import { pickTool } from "../map/gestures/pick-tool";
import { combatantAt } from "../map/state/selection";
import type { Gesture, Pointer, Tool } from "../map/state/tools";
import { answer, pending } from "../store";
import { warn } from "../ui";
import { card, pointer as pointerOnMap } from "./card";
import { pickPlace, pickTarget } from "./card/picking";

function answerWith(token: string | undefined): void {
  const question = pending.peek()?.question;
  const isOption = question?.kind === "choice" && question.options.some(({ value }) => value === token);
  if (token && isOption) void answer({ choice: token });
  else warn("Answer the question on the card first, or take it back with Esc.");
}

const lay = ({ at }: Pointer) => pickPlace(card, at);

/** A drag carries a template along, but draws a wall from where it began. */
function laying(start: Pointer): Gesture {
  if (!card.aimsWall.peek()) return { click: lay, drag: lay, drop: lay };
  function turn({ at }: Pointer): void {
    if (!card.isTurningWall.peek()) lay(start);
    pointerOnMap.value = at;
  }
  return { click: lay, drag: turn, drop: lay };
}

/** Makes a click aim at a token, where it would otherwise select it, or lay a template. Other drags pass through. */
export const aimTool: Tool = {
  press(pointer) {
    const under = combatantAt(pointer.at);
    if (pending.peek()) return { click: () => answerWith(under?.id) };
    if (card.aimsAtArea.peek() && !card.isLocked.peek()) return laying(pointer);
    if (pointer.shift) return undefined;
    if (under && card.wouldTarget(under))
      return { ...pickTool.press(pointer), click: () => pickTarget(card, under.id) };
    if (!under && card.isReady.peek()) return { ...pickTool.press(pointer), click: () => card.clear() };
    return undefined;
  },

  hover(pointer) {
    pointerOnMap.value = pointer?.at;
  },
};
