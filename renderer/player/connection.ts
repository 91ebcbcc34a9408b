// The phone keeps nothing but its key. It sends no message twice, and is sent its whole view each time it connects.
import { batch, signal } from "@preact/signals";
import type { DeviceMessage, DeviceView, TableMessage } from "../../rules/protocol/devices";

const PING_MS = 4_000;
const RETRY_MS = 1_000;
const NOTICE_MS = 4_000;

/** A button may take the place of the one just tapped, as End turn does that of Roll. */
const DOUBLE_TAP_MS = 350;

export const view = signal<DeviceView>();
export const isConnected = signal(false);
export const notice = signal("");

let key = localStorage.getItem("key") ?? undefined;
let socket: WebSocket | undefined;
let hasAnswered = false;
let retry: ReturnType<typeof setTimeout> | undefined;
let noticeTimer: ReturnType<typeof setTimeout> | undefined;
let lastCommitted = 0;

export const withKey = (path: string): string => `${path}?key=${key}`;

export function send(message: DeviceMessage): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/** For what cannot be taken back. */
export function commit(message: DeviceMessage): void {
  if (Date.now() - lastCommitted < DOUBLE_TAP_MS) return;
  lastCommitted = Date.now();
  send(message);
}

function hear(message: TableMessage): void {
  hasAnswered = true;
  if (message.type === "key") {
    key = message.key;
    localStorage.setItem("key", key);
  } else if (message.type === "notice") {
    notice.value = message.text;
    clearTimeout(noticeTimer);
    noticeTimer = setTimeout(() => (notice.value = ""), NOTICE_MS);
  } else if (message.type === "view") {
    const before = view.peek();
    // A request to join goes with its socket.
    if (!isConnected.peek() && before?.asking) send({ type: "join", hero: before.asking });
    batch(() => {
      view.value = { seat: "none", ...(!message.isWhole && before), ...message.parts };
      isConnected.value = true;
    });
  }
}

function connect(): void {
  clearTimeout(retry);
  if (socket) socket.onclose = socket.onmessage = null;
  socket?.close();
  isConnected.value = false;
  hasAnswered = true;
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onopen = () => send({ type: "hello", key });
  socket.onmessage = ({ data }) => typeof data === "string" && hear(JSON.parse(data));
  socket.onclose = () => {
    isConnected.value = false;
    retry = setTimeout(connect, RETRY_MS);
  };
}

function checkAlive(): void {
  if (document.hidden) return;
  if (hasAnswered) {
    hasAnswered = false;
    send({ type: "ping" });
  } else connect();
}

/** iOS drops a sleeping page's socket without a word, so waking up always makes a new one. */
export function stayConnected(): void {
  connect();
  setInterval(checkAlive, PING_MS);
  addEventListener("pageshow", ({ persisted }) => (persisted || isConnected.peek()) && connect());
  addEventListener("online", connect);
  document.addEventListener("visibilitychange", () => document.hidden || connect());
}
