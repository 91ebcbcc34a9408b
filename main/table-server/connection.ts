import type { WebSocket } from "ws";
import {
  type DeviceMessage,
  type DeviceView,
  deviceMessageSchema,
  type TableMessage,
} from "../../rules/protocol/devices";

/** Far more than a thumb can tap. */
const MESSAGES_PER_SECOND = 15;
const MOST_AT_ONCE = 60;

/** A page says something every few seconds. A sleeping phone does not, and comes back on a new socket. */
const SILENCE_MS = 70_000;

const MOST_BYTES_WAITING = 500_000;

const BREAKS_THE_RULES = 1008;

function read(text: string): DeviceMessage | undefined {
  try {
    return deviceMessageSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

interface Listeners {
  onMessage(message: DeviceMessage): void;
  onClose(): void;
}

/** One socket. What it sends is checked and limited, and nothing piles up for it if it is slow. */
export class Connection {
  /** The hash of its key, once it has said hello. */
  device?: string;
  /** What it has asked the GM for. Without a hero, to be a display. */
  asking?: { id: number; hero?: string };
  private allowance = MOST_AT_ONCE;
  private lastHeard = performance.now();
  private readonly silence: NodeJS.Timeout;
  private sentParts?: Map<string, string>;
  private sentSeat?: DeviceView["seat"];
  private nextView?: DeviceView;
  private isSending = false;
  private isDrawing = false;
  private sentFrame?: Uint8Array;

  constructor(
    private readonly socket: WebSocket,
    readonly kind: string,
    private readonly listeners: Listeners,
  ) {
    this.silence = setTimeout(() => this.drop(), SILENCE_MS);
    socket.on("message", (data) => this.hear(String(data)));
    // `ws` closes the socket after each of its errors, such as a message that is too long.
    socket.on("error", () => {});
    socket.on("close", () => {
      clearTimeout(this.silence);
      listeners.onClose();
    });
  }

  drop(): void {
    this.socket.terminate();
  }

  send(message: TableMessage): void {
    if (this.socket.bufferedAmount < MOST_BYTES_WAITING) this.socket.send(JSON.stringify(message));
  }

  /** While an earlier view is still on its way, only the latest waits behind it. */
  show(view: DeviceView): void {
    this.nextView = view;
    if (this.isSending) return;
    this.nextView = undefined;
    const before = view.seat === this.sentSeat ? this.sentParts : undefined;
    const parts = new Map(Object.entries(view).map(([name, part]) => [name, JSON.stringify(part)]));
    const changed = Object.entries(view).filter(([name]) => parts.get(name) !== before?.get(name));
    if (changed.length === 0) return;
    [this.sentParts, this.sentSeat, this.isSending] = [parts, view.seat, true];
    const message: TableMessage = { type: "view", isWhole: !before, parts: Object.fromEntries(changed) };
    this.socket.send(JSON.stringify(message), () => {
      this.isSending = false;
      if (this.nextView) this.show(this.nextView);
    });
  }

  /** A display gets no frame until it has drawn the last, and then the latest. */
  showFrame(frame: () => Uint8Array): void {
    if (this.isDrawing || this.socket.bufferedAmount > 0) return;
    const bytes = frame();
    if (bytes === this.sentFrame) return;
    [this.sentFrame, this.isDrawing] = [bytes, true];
    this.socket.send(bytes);
  }

  private hear(text: string): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    const now = performance.now();
    const earned = ((now - this.lastHeard) / 1_000) * MESSAGES_PER_SECOND;
    this.lastHeard = now;
    this.silence.refresh();
    const message = read(text);
    const isReceipt = message?.type === "drawn" && this.isDrawing;
    this.allowance = Math.min(MOST_AT_ONCE, this.allowance + earned) - (isReceipt ? 0 : 1);
    if (isReceipt) this.isDrawing = false;
    if (message && this.allowance >= 0) this.listeners.onMessage(message);
    else this.socket.close(BREAKS_THE_RULES);
  }
}
