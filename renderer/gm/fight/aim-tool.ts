import { pickTool } from "../map/pick-tool";
import { combatantAt } from "../map/selection";
import type { Tool } from "../map/tools";
import { answer, pending } from "../store";
import { warn } from "../ui";
import { clearCard, isReady, pickTarget, wouldTarget } from "./card-state";

function answerWith(token: string | undefined): void {
  const question = pending.peek()?.question;
  const isOption = question?.kind === "choice" && question.options.some(({ value }) => value === token);
  if (token && isOption) void answer({ choice: token });
  else warn("Answer the question on the card first, or take it back with Esc.");
}

/** Makes a click on a token aim at it, where it would otherwise select it. Drags pass through. */
export const aimTool: Tool = {
  press(pointer) {
    const under = combatantAt(pointer.at);
    if (pending.peek()) return { click: () => answerWith(under?.id) };
    if (pointer.shift) return undefined;
    if (under && wouldTarget(under)) return { ...pickTool.press(pointer), click: () => pickTarget(under.id) };
    if (!under && isReady.peek()) return { ...pickTool.press(pointer), click: clearCard };
    return undefined;
  },
};
