import { contextBridge } from "electron";
import type { Invitation } from "../../rules/protocol/players";
import type { TvUpdate } from "../../rules/views/tv/feed";
import { call, on } from "../ipc/page-side";

contextBridge.exposeInMainWorld("watchTable", (listener: (update: TvUpdate) => void) => {
  on("tv.update", listener);
  void call("tv.listening");
});

contextBridge.exposeInMainWorld("watchInvitation", (listener: (invitation?: Invitation) => void) => {
  on("tv.invitation", listener);
});
