import { app, session } from "electron";
import { pageOrigin } from "../ipc/pages";

export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self' data:",
  "img-src 'self' riposte://picture data: blob:",
  "connect-src 'self' riposte://picture data: blob:",
  "worker-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

const NETWORK = ["http://*/*", "https://*/*", "ws://*/*", "wss://*/*"];

/** No navigation, no new windows, no permissions and no network, for every page. */
export function lockDown(): void {
  app.on("web-contents-created", (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: "deny" }));
    contents.on("will-frame-navigate", (navigation) => {
      const isReload = navigation.url === contents.getURL();
      if (!isReload) navigation.preventDefault();
    });
  });

  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // The spelling checker would download its dictionaries.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);

  const ownHost = new URL(pageOrigin).host;
  const isDevServer = (url: string) => pageOrigin.startsWith("http") && new URL(url).host === ownHost;
  defaultSession.webRequest.onBeforeRequest({ urls: NETWORK }, ({ url }, answer) => {
    answer({ cancel: !isDevServer(url) });
  });
}
