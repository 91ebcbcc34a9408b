// For preloads. It imports only types from the protocol, so no schema is loaded into a page's start-up.
import { type IpcRendererEvent, ipcRenderer } from "electron";
import type { Bridge } from "../../rules/protocol";
import { CALL_CHANNEL, REPLY_CHANNEL, type Reply } from "./channel";

const waiting = new Map<string, (reply: Reply<never>) => void>();
let callsMade = 0;

ipcRenderer.on(REPLY_CHANNEL, (_event, id: string, reply: Reply<never>) => {
  waiting.get(id)?.(reply);
  waiting.delete(id);
});

export const call: Bridge["call"] = async (name, ...[payload]) => {
  const reply = await new Promise<Reply<never>>((resolve) => {
    // A reloaded page counts from 1 again while old replies may be on their way.
    const id = `${performance.timeOrigin}/${++callsMade}`;
    ipcRenderer.send(CALL_CHANNEL, id, name, payload);
    waiting.set(id, resolve);
  });
  if (!reply.ok) throw new Error(reply.message);
  return reply.value;
};

export const on: Bridge["on"] = (name, listener) => {
  const forward = (_event: IpcRendererEvent, payload: Parameters<typeof listener>[0]) => listener(payload);
  ipcRenderer.on(name, forward);
  return () => void ipcRenderer.off(name, forward);
};
