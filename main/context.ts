import type { BrowserWindow } from "electron";
import type { OpenCampaign } from "./campaign/open-campaign";
import { handle, send } from "./ipc";
import { openPage } from "./ipc/pages";
import { preference } from "./preferences";

/** All that a feature of the main process is given. */
export interface Context {
  campaign: Omit<OpenCampaign, "switchTo">;
  /** `window` is undefined under `--sheets`. */
  gm: { readonly window: BrowserWindow | undefined };
  handle: typeof handle;
  send: typeof send;
  openPage: typeof openPage;
  preference: typeof preference;
}

export function createContext(campaign: OpenCampaign, gm: Context["gm"]): Context {
  return { campaign, gm, handle, send, openPage, preference };
}
