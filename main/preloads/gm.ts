import { contextBridge } from "electron";

contextBridge.exposeInMainWorld("riposte", {});
