import { randomInt } from "node:crypto";
import type { BrowserWindow } from "electron";
import type { Ground } from "../../rules/protocol/devices";
import type { GroundOrder } from "../../rules/protocol/players";
import { groundArea } from "../../rules/views/player/ground-area";
import type { PlayerKnowledge } from "../../rules/views/tv/player-view";
import { looksSame } from "../../rules/views/tv/view-patch";
import type { Context } from "../context";

const MOST_PIXELS = 2_048;
const MOST_PIXELS_PER_CELL = 96;

/** Has a hidden page paint the ground as the TV would, fog and all, so that phones are sent only its pixels. */
export class GroundPainter {
  jpeg?: Uint8Array;
  private window?: BrowserWindow;
  private order?: GroundOrder;
  private encounter?: string;
  private orders = 0;
  private version = randomInt(2 ** 40);

  constructor(
    private readonly context: Context,
    private readonly onPainted: (ground: Ground | null) => void,
  ) {
    context.handle("ground.listening", () => this.send());
    context.handle("ground.painted", ({ number, jpeg }) => {
      if (number !== this.order?.number) return;
      this.jpeg = jpeg;
      onPainted({ version: ++this.version, rect: this.order.rect });
    });
  }

  /** Nothing is painted unless what the players know of the ground has changed. */
  paint(knowledge: PlayerKnowledge | undefined): void {
    if (knowledge?.encounter !== this.encounter) this.clear();
    this.encounter = knowledge?.encounter;
    const rect = knowledge && groundArea(knowledge.view, this.order?.rect);
    if (!rect) {
      this.clear();
      return;
    }
    const { tokens, turn, ...view } = knowledge.view;
    const before = this.order;
    const isSame = (name: string) =>
      looksSame(Reflect.get(view, name), Reflect.get(before?.view ?? {}, name));
    if (rect === before?.rect && Object.keys(view).every(isSame)) return;
    const scale = Math.min(
      MOST_PIXELS / Math.max(rect.width, rect.height),
      MOST_PIXELS_PER_CELL / view.map.grid.size,
    );
    this.order = { view, rect, scale, number: ++this.orders };
    if (this.window) this.send();
    else this.open();
  }

  close(): void {
    this.clear();
    if (!this.window?.isDestroyed()) this.window?.destroy();
    this.window = undefined;
  }

  private clear(): void {
    if (!this.order) return;
    [this.order, this.jpeg] = [undefined, undefined];
    this.onPainted(null);
  }

  private open(): void {
    const options = { show: false, width: 64, height: 64, webPreferences: { offscreen: true } };
    this.window = this.context.openPage("ground", options).window;
    this.window.webContents.on("render-process-gone", () => this.close());
  }

  private send(): void {
    if (this.order) this.context.send(this.window, "ground.paint", this.order);
  }
}
