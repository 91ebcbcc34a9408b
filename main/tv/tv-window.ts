import { type BrowserWindow, type BrowserWindowConstructorOptions, powerSaveBlocker } from "electron";
import type { Context } from "../context";
import type { TvTarget } from "./displays";
import { fullScreenOn } from "./full-screen";

const REOPEN_AFTER_CRASH_MS = 1_000;
const FULL_SCREEN = fullScreenOn(process.platform);

interface Listeners {
  onResize(): void;
  /** Not called when Riposte closes the window itself. */
  onClosedByUser(): void;
}

function optionsFor(place: Exclude<TvTarget, "unplugged">): BrowserWindowConstructorOptions {
  if (place === "window")
    return { width: 960, height: 540, minWidth: 320, minHeight: 180, useContentSize: true };
  return { ...place.bounds, ...FULL_SCREEN.options };
}

function cover(window: BrowserWindow, bounds: Electron.Rectangle): void {
  if (FULL_SCREEN.isTopmost) window.setAlwaysOnTop(true, "screen-saver");
  // Without the option, Electron would take the app out of the Dock for a moment.
  if (FULL_SCREEN.isOnEverySpace) window.setVisibleOnAllWorkspaces(true, { skipTransformProcessType: true });
  // A new window is put below the menu bar.
  if (!FULL_SCREEN.options.fullscreen) window.setBounds(bounds);
}

const keyOf = (place: TvTarget | undefined) =>
  typeof place === "object" ? JSON.stringify([place.id, place.bounds]) : place;

/** The players' window. It is made anew for each place, which every window manager gets right. */
export class TvWindow {
  current?: BrowserWindow;
  private place?: TvTarget;

  constructor(
    private readonly context: Pick<Context, "openPage" | "gm">,
    private readonly listeners: Listeners,
  ) {}

  /** No place closes it. */
  moveTo(place: TvTarget | undefined): void {
    if (keyOf(place) === keyOf(this.place)) return;
    this.place = place;
    this.reopen();
  }

  private reopen(): void {
    const old = this.current;
    this.current = undefined;
    old?.destroy();
    if (!this.place || this.place === "unplugged") return;

    const { window } = this.context.openPage("tv", {
      ...optionsFor(this.place),
      title: "Riposte TV",
      backgroundColor: "#000000",
      show: false,
    });
    this.current = window;
    // The keys must stay with the GM's window, though a window manager may favour whatever is full screen.
    if (this.place !== "window") window.on("focus", () => this.context.gm.window?.focus());
    window.showInactive();
    if (this.place !== "window") cover(window, this.place.bounds);
    const wakefulness = powerSaveBlocker.start("prevent-display-sleep");
    window.on("resize", () => this.current === window && this.listeners.onResize());
    window.on("closed", () => {
      powerSaveBlocker.stop(wakefulness);
      if (this.current !== window) return;
      this.current = undefined;
      this.listeners.onClosedByUser();
    });
    window.webContents.on("render-process-gone", () => {
      setTimeout(() => this.current === window && this.reopen(), REOPEN_AFTER_CRASH_MS);
    });
  }
}
