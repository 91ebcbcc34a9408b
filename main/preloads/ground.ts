import { contextBridge } from "electron";
import { call, on } from "../ipc/page-side";

contextBridge.exposeInMainWorld("painter", { call, on });
