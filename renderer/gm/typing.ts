import { useLayoutEffect, useRef } from "preact/hooks";
import { call, on } from "./bridge";
import { warn } from "./ui";
import { retryUnsaved } from "./unsaved";

const PAUSE_MS = 1_500;
const LONGEST_UNSAVED_MS = 20_000;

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
  window.addEventListener("beforeunload", () => {
    finishTyping();
    retryUnsaved();
  });
  on("menu", finishTyping);
  on("window.finish-typing", () => {
    finishTyping();
    call("window.typing-finished").catch(warn);
  });
}

/** For long text, so that a crash costs little of it. Call the result at each key: it saves in a pause, or without one in the end. */
export function useSavingInPauses(save: () => void): () => void {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const deadline = useRef<number>(undefined);
  useLayoutEffect(() => () => clearTimeout(timer.current), []);
  return () => {
    deadline.current ??= performance.now() + LONGEST_UNSAVED_MS;
    clearTimeout(timer.current);
    timer.current = setTimeout(
      () => {
        deadline.current = undefined;
        save();
      },
      Math.min(PAUSE_MS, deadline.current - performance.now()),
    );
  };
}

/** A field with a `maxLength` would cut what is put into it without a word. For the life of the window. */
export function refuseOverlongText(): void {
  document.addEventListener("paste", (event) => {
    if (!event.defaultPrevented) refuseIfOverlong(event, event.clipboardData?.getData("text/plain") ?? "");
  });
  document.addEventListener("beforeinput", (event) => refuseIfOverlong(event, event.data ?? ""));
}

function refuseIfOverlong(event: Event, added: string): void {
  const field = event.target;
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) || field.maxLength < 0)
    return;
  const replaced = (field.selectionEnd ?? 0) - (field.selectionStart ?? 0);
  const length = field.value.length - replaced + added.replaceAll("\r\n", "\n").length;
  if (added === "" || length <= field.maxLength) return;
  event.preventDefault();
  const [most, wanted] = [field.maxLength, length].map((count) => count.toLocaleString("en-US"));
  warn(`This field holds ${most} letters, and that would make ${wanted}. Nothing was added.`);
}
