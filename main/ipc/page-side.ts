// For preloads. It imports only types from the protocol, so no schema is loaded into a page's start-up.
import { type IpcRendererEvent, ipcRenderer } from "electron";
import type { Bridge } from "../../rules/engine/protocol";
import { CALL_CHANNEL, type Reply } from "./channel";

export const call: Bridge["call"] = async (name, ...[payload]) => {
  const reply: Reply<never> = await ipcRenderer.invoke(CALL_CHANNEL, name, payload);
  if (!reply.ok) throw new Error(reply.message);
  return reply.value;
};

export const on: Bridge["on"] = (name, listener) => {
  const forward = (_event: IpcRendererEvent, payload: Parameters<typeof listener>[0]) => listener(payload);
  ipcRenderer.on(name, forward);
  return () => void ipcRenderer.off(name, forward);
};
