import {
  type BrowserWindow,
  type BrowserWindowConstructorOptions,
  type NativeImage,
  powerSaveBlocker,
} from "electron";
import type { Context } from "../context";
import { displayOf, type TvTarget } from "./displays";
import { fullScreenOn } from "./full-screen";

const REOPEN_AFTER_CRASH_MS = 1_000;
const FULL_SCREEN = fullScreenOn(process.platform);

/** What a TV's browser is sent. It stretches this to its screen. */
const BROWSER = { label: "A TV’s browser", size: { width: 1280, height: 720 }, scaleFactor: 1 };

/** Without an image, the window has closed. */
export type FrameListener = (image?: NativeImage) => void;

interface Listeners {
  onResize(): void;
  /** Not called when Riposte closes the window itself. */
  onClosedByUser(): void;
}

function optionsFor(place: Exclude<TvTarget, "unplugged">): BrowserWindowConstructorOptions {
  if (place === "browser") return { ...BROWSER.size, frame: false, webPreferences: { offscreen: true } };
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
  private onFrame?: FrameListener;

  constructor(
    private readonly context: Pick<Context, "openPage" | "gm">,
    private readonly listeners: Listeners,
  ) {}

  get isShared(): boolean {
    return this.onFrame !== undefined;
  }

  get display() {
    return this.place === "browser" ? BROWSER : displayOf(this.current);
  }

  share(onFrame: FrameListener | undefined): void {
    this.onFrame = onFrame;
    this.current?.webContents.endFrameSubscription();
    this.watchFrames();
  }

  /** No place closes it. */
  moveTo(place: TvTarget | undefined): void {
    if (keyOf(place) === keyOf(this.place)) return;
    this.place = place;
    this.reopen();
  }

  private watchFrames(): void {
    const page = this.current?.webContents;
    if (this.onFrame && this.place !== "browser")
      page?.beginFrameSubscription((image) => this.onFrame?.(image));
  }

  private reopen(): void {
    const old = this.current;
    this.current = undefined;
    old?.destroy();
    this.onFrame?.();
    if (!this.place || this.place === "unplugged") return;

    const { window } = this.context.openPage("tv", {
      ...optionsFor(this.place),
      title: "Riposte TV",
      backgroundColor: "#000000",
      show: false,
    });
    this.current = window;
    // The keys must stay with the GM's window, though a window manager may favour whatever is full screen.
    if (typeof this.place === "object") window.on("focus", () => this.context.gm.window?.focus());
    if (this.place === "browser")
      window.webContents.on("paint", (_event, _dirty, image) => this.onFrame?.(image));
    else window.showInactive();
    if (typeof this.place === "object") cover(window, this.place.bounds);
    window.webContents.once("did-finish-load", () => this.current === window && this.watchFrames());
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
