import { contextBridge } from "electron";
import type { TvUpdate } from "../../rules/views/tv/feed";
import { call, on } from "../ipc/page-side";

contextBridge.exposeInMainWorld("watchTable", (listener: (update: TvUpdate) => void) => {
  on("tv.update", listener);
  void call("tv.listening");
});
