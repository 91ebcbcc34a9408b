import { contextBridge } from "electron";
import { call } from "../ipc/page-side";

contextBridge.exposeInMainWorld("reader", { call });
