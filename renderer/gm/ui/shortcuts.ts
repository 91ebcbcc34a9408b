import { useLayoutEffect, useRef } from "preact/hooks";

export interface Shortcut {
  /** As `KeyboardEvent.key`, with letters in lower case. "Shift+" may lead. Keys with Ctrl belong to the native menus. */
  key: string;
  /** Its line on the sheet of shortcuts. Without one it is not listed. */
  does?: string;
}

/** Returns false to pass the key on to whoever bound it earlier. */
type Handler = (event: KeyboardEvent) => unknown;

const bound: (Shortcut & { handler: { current: Handler } })[] = [];

/** Binds a key while the component is mounted. The latest binding of a key is asked first. */
export function useShortcut(shortcut: Shortcut | undefined, handle: Handler): void {
  const handler = useRef(handle);
  handler.current = handle;
  useLayoutEffect(() => {
    if (!shortcut) return;
    const binding = { ...shortcut, handler };
    bound.unshift(binding);
    return () => void bound.splice(bound.indexOf(binding), 1);
  }, [shortcut?.key, shortcut?.does]);
}

export function shortcutsInForce(): Shortcut[] {
  return bound.filter(({ does }) => does).reverse();
}

function nameOf({ key, shiftKey }: KeyboardEvent): string {
  const isSymbol = key.length === 1 && key.toLowerCase() === key.toUpperCase();
  const name = key.length === 1 ? key.toLowerCase() : key;
  return shiftKey && !isSymbol ? `Shift+${name}` : name;
}

/** Whether the focused control has its own use for this key. */
function isSpokenFor({ target, key }: KeyboardEvent): boolean {
  if (document.querySelector("dialog[open], [popover=auto]:popover-open")) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("[data-digits-only]")) return !/^(\p{L}|[?[\]]|Escape)$/u.test(key);
  if (target.matches("input:not([type=checkbox]), textarea, select")) return key !== "Escape";
  return key === " " || (key === "Enter" && target.matches("button, summary"));
}

window.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || isSpokenFor(event)) return;
  const name = nameOf(event);
  if (bound.some(({ key, handler }) => key === name && handler.current(event) !== false))
    event.preventDefault();
});

// A button that was clicked must not keep the focus, or Enter would press it again instead of rolling.
window.addEventListener("click", ({ target, detail }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (detail > 0 && !button?.closest("dialog, [popover]")) button?.blur();
});
