import { type BrowserWindow, dialog, type Rectangle, screen } from "electron";
import { z } from "zod";
import icon from "../../build/icons/icon.png?asset";
import type { Events, Payload } from "../../rules/engine/protocol";
import { handle, send } from "../ipc";
import { preference } from "../preferences";
import { openPage } from "./pages";

const DEFAULT_CONTENT = { width: 1366, height: 768 };
const CRASH_LOOP = { crashes: 5, withinMs: 20_000 };

const placeSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
  maximized: z.boolean(),
});

type HeldEvent = Payload<"window.listening">;

export class GmWindow {
  /** Undefined under `--sheets`, and once closed. */
  window: BrowserWindow | undefined;
  private readonly listening = new Set<HeldEvent>();
  private readonly held: Record<HeldEvent, (() => void)[]> = { "open-file": [], trouble: [] };

  open(): BrowserWindow {
    const place = preference("window", placeSchema.optional(), undefined);
    const remembered = place.get();
    const { window } = openPage("gm", {
      ...(remembered && isOnADisplay(remembered.bounds) ? remembered.bounds : defaultSize()),
      minWidth: 1024,
      minHeight: 600,
      title: "Riposte",
      icon,
      backgroundColor: "#0e0f12",
    });
    this.window = window;
    if (remembered?.maximized) window.maximize();

    window.on("page-title-updated", (event) => event.preventDefault());
    window.on("close", () =>
      place.set({ bounds: window.getNormalBounds(), maximized: window.isMaximized() }),
    );
    window.on("closed", () => {
      this.window = undefined;
    });
    window.webContents.on("did-navigate", () => this.listening.clear());
    handle("window.listening", (name) => {
      this.listening.add(name);
      for (const deliver of this.held[name].splice(0)) deliver();
    });
    reloadAfterCrashes(window);
    return window;
  }

  /** Sends an event as soon as the page listens for it. */
  handOver<Name extends HeldEvent>(name: Name, payload: Events[Name]): void {
    const deliver = () => send(this.window, name, payload);
    if (this.listening.has(name)) deliver();
    else this.held[name].push(deliver);
  }

  bringToFront(): void {
    if (this.window?.isMinimized()) this.window.restore();
    this.window?.focus();
  }
}

function defaultSize() {
  const room = screen.getPrimaryDisplay().workAreaSize;
  const fits = room.width >= DEFAULT_CONTENT.width && room.height > DEFAULT_CONTENT.height;
  return fits ? { ...DEFAULT_CONTENT, useContentSize: true } : room;
}

function isOnADisplay(bounds: Rectangle): boolean {
  const area = screen.getDisplayMatching(bounds).workArea;
  const middle = bounds.x + bounds.width / 2;
  const titleBar = bounds.y + 10;
  return (
    middle >= area.x && middle < area.x + area.width && titleBar >= area.y && titleBar < area.y + area.height
  );
}

function reloadAfterCrashes(window: BrowserWindow): void {
  let crashTimes: number[] = [];
  window.webContents.on("render-process-gone", async (_event, { reason }) => {
    if (reason === "clean-exit") return;
    crashTimes = [...crashTimes, Date.now()].filter((time) => Date.now() - time < CRASH_LOOP.withinMs);
    if (crashTimes.length >= CRASH_LOOP.crashes) {
      const { response } = await dialog.showMessageBox(window, {
        type: "error",
        message: "Riposte's window keeps crashing.",
        detail: "Everything that you saw is saved in the campaign.",
        buttons: ["Try again", "Quit"],
      });
      if (response === 1) return window.close();
    }
    // Reloading from inside this event would meet the old process half torn down.
    setImmediate(() => {
      if (!window.isDestroyed()) window.webContents.reload();
    });
  });
}
