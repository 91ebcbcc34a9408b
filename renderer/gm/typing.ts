import { call, on } from "./bridge";
import { warn } from "./ui";

/**
 * Saves what is being typed. A field that saves late does so when it loses the focus, and needs nothing more:
 * whatever takes it away without a click, be it the menu, a file or quitting, calls this first.
 */
export function finishTyping(): void {
  const field = document.activeElement;
  if (field instanceof HTMLElement && field.matches("input, textarea, [contenteditable]")) field.blur();
}

/** For the life of the window. */
export function finishTypingBeforeLeaving(): void {
  window.addEventListener("beforeunload", finishTyping);
  on("menu", finishTyping);
  on("window.finish-typing", () => {
    finishTyping();
    call("window.typing-finished").catch(warn);
  });
}
