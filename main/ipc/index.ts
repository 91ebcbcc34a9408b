import { type BrowserWindow, type IpcMainEvent, ipcMain, type WebContents } from "electron";
import {
  type CallName,
  calls,
  type EventName,
  type Events,
  type Payload,
  type Result,
} from "../../rules/protocol";
import { messageOf } from "../errors";
import { CALL_CHANNEL, REPLY_CHANNEL, type Reply } from "./channel";
import { pageOf } from "./pages";

type Handler<Name extends CallName> = (
  payload: Payload<Name>,
  sender: WebContents,
) => Result<Name> | Promise<Result<Name>>;

const routes = new Map<unknown, (event: IpcMainEvent, payload: unknown) => unknown>();

/** Answers a call, once its sender and payload have passed. What `handler` throws, the caller is told. */
export function handle<Name extends CallName>(name: Name, handler: Handler<Name>): void {
  const { from, payload: schema } = calls[name];
  routes.set(name, ({ sender, senderFrame }, payload) => {
    if (pageOf(sender) !== from || senderFrame !== sender.mainFrame) {
      throw new Error("This window may not ask for that.");
    }
    const parsed = schema.safeParse(payload);
    if (!parsed.success) {
      const [issue] = parsed.error.issues;
      throw new Error(
        `That request was not understood. ${[...(issue?.path ?? []).slice(-1), issue?.message].join(": ")}`,
      );
    }
    return handler(parsed.data as Payload<Name>, sender);
  });
}

/** Tells a window, if it is still there. */
export function send<Name extends EventName>(
  window: BrowserWindow | undefined,
  name: Name,
  payload: Events[Name],
): void {
  if (!window || window.isDestroyed() || !isListening(window.webContents)) return;
  window.webContents.send(name, payload);
}

async function answer(event: IpcMainEvent, name: unknown, payload: unknown): Promise<Reply<unknown>> {
  try {
    const route = routes.get(name);
    if (!route) throw new Error("That request was not understood.");
    return { ok: true, value: await route(event, payload) };
  } catch (error) {
    return { ok: false, message: messageOf(error) };
  }
}

export function listenForCalls(): void {
  ipcMain.on(CALL_CHANNEL, async (event, id: unknown, name: unknown, payload: unknown) => {
    const reply = await answer(event, name, payload);
    if (isListening(event.sender)) event.sender.send(REPLY_CHANNEL, id, reply);
  });
}

function isListening(page: WebContents): boolean {
  return !page.isDestroyed() && !page.isCrashed();
}
