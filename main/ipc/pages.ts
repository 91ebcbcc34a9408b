import { existsSync } from "node:fs";
import path from "node:path";
import { app, BrowserWindow, type BrowserWindowConstructorOptions, type WebContents } from "electron";
import type { Page } from "../../rules/protocol/call";

/** Where pages come from: the built app, or Vite's server under `npm run dev`. */
export const pageOrigin = (!app.isPackaged && process.env.ELECTRON_RENDERER_URL) || "riposte://app";

const pages = new WeakMap<WebContents, Page>();

export function pageOf(contents: WebContents): Page | undefined {
  return pages.get(contents);
}

export function builtFile(...parts: string[]): string {
  return path.join(import.meta.dirname, "..", ...parts);
}

/** Opens renderer/PAGE in a sandboxed window, with main/preloads/PAGE.ts if there is one. */
export function openPage(page: Page, options: BrowserWindowConstructorOptions = {}) {
  const preload = builtFile("preload", `${page}.cjs`);
  const window = new BrowserWindow({
    ...options,
    webPreferences: {
      spellcheck: false,
      ...options.webPreferences,
      preload: existsSync(preload) ? preload : undefined,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webviewTag: false,
    },
  });
  pages.set(window.webContents, page);
  if (page !== "gm") window.removeMenu();
  const loaded = window.loadURL(`${pageOrigin}/${page}/index.html`);
  // A window closed while it loads is no fault, unless someone is waiting for it.
  loaded.catch(() => {});
  return { window, loaded };
}
