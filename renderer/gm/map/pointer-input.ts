import { cellAt, lengthBetween, type Point } from "../../../rules/geometry";
import type { Battlefield } from "../../battlefield";
import { encounter, onRewind } from "../store";
import { pickTool } from "./pick-tool";
import { type Gesture, type Pointer, type Tool, tools } from "./tools";

const DRAG_PIXELS = 4;

type Phase = { name: "idle" } | { name: "pointing" | "dragging"; gesture: Gesture; from: Point };

function firstAnswer<T>(ask: (tool: Tool) => T | undefined): T | undefined {
  for (const tool of [...tools.peek(), pickTool]) {
    const answer = ask(tool);
    if (answer) return answer;
  }
  return undefined;
}

/** Turns the pointer's events on the map into tools' gestures, for the life of the window. */
export function listenToPointer({ camera }: Battlefield, host: HTMLElement): void {
  let phase: Phase = { name: "idle" };

  function pointerOf(event: MouseEvent): Pointer {
    const client = { x: event.clientX, y: event.clientY };
    const at = camera.toMap(client);
    return {
      at,
      client,
      cell: cellAt(encounter.peek().map.grid, at),
      shift: event.shiftKey,
      alt: event.altKey,
    };
  }

  function finish(last?: (gesture: Gesture) => void): void {
    if (phase.name === "idle") return;
    const { gesture } = phase;
    phase = { name: "idle" };
    last?.(gesture);
    gesture.end?.();
  }

  function hover(pointer: Pointer | undefined): void {
    for (const tool of [...tools.peek(), pickTool]) tool.hover?.(pointer);
  }

  host.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    const pointer = pointerOf(event);
    const gesture = firstAnswer((tool) => tool.press(pointer));
    if (!gesture) return;
    phase = { name: "pointing", gesture, from: pointer.client };
    host.setPointerCapture(event.pointerId);
  });

  host.addEventListener("pointermove", (event) => {
    const pointer = pointerOf(event);
    if (phase.name === "idle") hover(pointer);
    if (phase.name === "pointing" && lengthBetween(phase.from, pointer.client) >= DRAG_PIXELS)
      phase.name = "dragging";
    if (phase.name === "dragging") phase.gesture.drag?.(pointer);
  });

  host.addEventListener("pointerup", (event) => {
    if (event.button !== 0) return;
    const ending = phase.name === "dragging" ? "drop" : "click";
    finish((gesture) => gesture[ending]?.(pointerOf(event)));
  });

  host.addEventListener("pointercancel", () => finish());
  host.addEventListener("pointerleave", () => hover(undefined));
  host.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (phase.name === "idle") firstAnswer((tool) => tool.menu?.(pointerOf(event)));
  });

  const cancelOnEscape = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || phase.name === "idle") return;
    event.preventDefault();
    finish();
  };
  window.addEventListener("keydown", cancelOnEscape, { capture: true });

  // Letting go of an Alt that was held for a gesture must not hand the keyboard to the menu bar.
  let altWasUsed = false;
  host.addEventListener("pointerup", (event) => {
    altWasUsed = event.altKey;
  });
  window.addEventListener("keyup", (event) => {
    if (event.key === "Alt" && altWasUsed) event.preventDefault();
    altWasUsed = false;
  });

  // An undo may take away the very thing in hand. A commit of the GM's own last gesture takes nothing.
  onRewind(() => finish());
}
