import type { BrowserWindowConstructorOptions } from "electron";

export interface FullScreen {
  options: BrowserWindowConstructorOptions;
  /** Over the taskbar, the Dock and the menu bar. */
  isTopmost: boolean;
  isOnEverySpace: boolean;
}

/** How a window that never has the keyboard fills a display, and leaves the other displays alone. */
export function fullScreenOn(platform: NodeJS.Platform): FullScreen {
  if (platform !== "darwin") {
    // Windows keeps its taskbar over a full-screen window that is not the active one.
    const isTopmost = platform === "win32";
    return { options: { frame: false, fullscreen: true }, isTopmost, isOnEverySpace: false };
  }
  // Native full screen opens a Space, which blanks the laptop where displays share their Spaces.
  // Simple full screen hides the Dock and the menu bar on every display. So this is a plain window.
  const options = {
    frame: false,
    fullscreenable: false,
    enableLargerThanScreen: true,
    roundedCorners: false,
    hasShadow: false,
    movable: false,
    resizable: false,
  };
  return { options, isTopmost: true, isOnEverySpace: true };
}
