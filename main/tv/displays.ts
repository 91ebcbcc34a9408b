import { type BrowserWindow, type Display, screen } from "electron";
import type { Presentation } from "../../rules/views/tv/presentation";

export type TvTarget = Display | "window" | "browser" | "unplugged";

export function displayOf(window: BrowserWindow | undefined): Display {
  const isThere = window && !window.isDestroyed();
  return isThere ? screen.getDisplayMatching(window.getBounds()) : screen.getPrimaryDisplay();
}

/** The TV never covers the GM's own window. */
export function displaysBeside(gm: BrowserWindow | undefined): Display[] {
  const own = displayOf(gm).id;
  return screen.getAllDisplays().filter(({ id }) => id !== own);
}

/** A display may come back from a replug under another id, so any other will stand in for the chosen one. */
export function placeFor(
  chosen: Presentation["display"],
  displays: Display[],
  hasBrowser: boolean,
): TvTarget {
  if (chosen === "window") return "window";
  const display = displays.find(({ id }) => id === chosen) ?? displays[0];
  if (!display && hasBrowser) return "browser";
  return display ?? (chosen === "auto" ? "window" : "unplugged");
}
