import { setTimeout as sleep } from "node:timers/promises";
import { type Cell, centreOf, type Point } from "../../rules/geometry";
import type { Riposte } from "../e2e/support/riposte";
import type { Move, Turn } from "./moves";
import { type Probe, probe } from "./probe";
import { SQUARE_GRID } from "./scenes";

const SIZES = { gm: { width: 1366, height: 768 }, tv: { width: 1920, height: 1080 } };

/** Cells from the token: where a pointer goes that is looking for the best place. */
const TOUR: Cell[] = [
  { x: 3, y: 1 },
  { x: 0, y: 3 },
  { x: -3, y: -1 },
  { x: 1, y: -2 },
];
const EVENTS_PER_LEG = 8;
const HANDS_OFF_MS = 50;

/** The real app with both its windows, played with the mouse. */
export class Table {
  static async open(riposte: Riposte, file: string): Promise<Table> {
    await riposte.start({ args: [file] });
    await riposte.call("tv.present", { open: true, framing: "follow", marks: true });
    const [gm, tv] = [riposte.page, await riposte.window("tv")];
    for (const [page, size] of [
      [gm, SIZES.gm],
      [tv, SIZES.tv],
    ] as const) {
      const window = await riposte.app.browserWindow(page);
      await window.evaluate((it, { width, height }) => it.setContentSize(width, height), size);
    }
    return new Table(riposte, await probe(gm), await probe(tv));
  }

  private constructor(
    readonly riposte: Riposte,
    private readonly gm: Probe,
    private readonly tv: Probe,
  ) {}

  async begin({ passes, moves }: Turn): Promise<void> {
    for (let pass = 0; pass < passes; pass++) await this.riposte.run({ type: "nextTurn" });
    await this.gm.lookAt(centreOf(SQUARE_GRID, moves[0]!.from));
    await this.rest();
  }

  /** Carries a token round and puts it back. Gives the script time of each window's frames, the pick-up's too. */
  async tour({ from }: Move) {
    const stops = TOUR.map(({ x, y }) => ({ x: from.x + x, y: from.y + y }));
    await this.carry([from, ...stops], EVENTS_PER_LEG);
    const frames = await this.rest();
    await this.riposte.page.keyboard.press("Escape");
    await this.riposte.page.mouse.up();
    await this.rest();
    return frames;
  }

  /** Milliseconds from the button's release until the later of the two windows has the token in its new place. */
  async drop({ from, to }: Move): Promise<number> {
    await this.carry([from, to], 1);
    await Promise.all([this.gm.expectTokenAt(to), this.tv.expectTokenAt(to), this.rest()]);
    await this.riposte.page.mouse.up();
    // Questions to the windows pass through the main process, and would hold up the very work that is timed.
    await sleep(HANDS_OFF_MS);
    const [gm, tv] = await Promise.all([this.gm.landing(), this.tv.landing()]);
    await this.rest();
    return Math.max(gm.landedAt, tv.landedAt) - gm.droppedAt;
  }

  async framesWhileIdle(milliseconds: number): Promise<number> {
    const drawn = async () => (await this.gm.framesDrawn()) + (await this.tv.framesDrawn());
    await this.rest();
    const before = await drawn();
    await sleep(milliseconds);
    return (await drawn()) - before;
  }

  private async carry(cells: Cell[], steps: number): Promise<void> {
    const { mouse } = this.riposte.page;
    const [start, ...stops] = await this.gm.toScreen(cells.map((cell): Point => centreOf(SQUARE_GRID, cell)));
    await mouse.move(start!.x, start!.y);
    await mouse.down();
    for (const { x, y } of stops) await mouse.move(x, y, { steps });
  }

  private async rest() {
    const [gm, tv] = await Promise.all([this.gm.rest(), this.tv.rest()]);
    return { gm, tv };
  }
}
