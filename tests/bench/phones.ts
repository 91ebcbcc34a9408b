import { deepStrictEqual } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import type { Battlefield } from "../../renderer/battlefield";
import { type Combatant, combatantOf } from "../../rules/engine/core/combatant";
import { type Cell, centreOf, type Grid } from "../../rules/geometry";
import { openEncounter, partyOf } from "../../rules/records/lookup";
import { onScreen } from "../e2e/support/map";
import { Devices, PLAYERS, placeOnPhone } from "../e2e/support/phones";
import { Riposte } from "../e2e/support/riposte";
import { figure, readingOf } from "./timing";

const PHONES = 8;
const TAPS = 60;
const DRAG_MS = 5_000;
const POINTER_MS = 16;
const HANDS_OFF_MS = 250;

/** Runs in the TV's window. Notes when each frame that first shows a new path was drawn. */
function watchPaths(host: Element): number[] {
  const battlefield: Battlefield = Reflect.get(host, "battlefield");
  const { mark } = battlefield;
  const times: number[] = [];
  let isNew = false;
  battlefield.mark = (layer, marks) => {
    mark(layer, marks);
    isNew ||= marks.some(({ kind }) => kind === "path");
  };
  battlefield.onFrame(() => {
    if (isNew) times.push(performance.timeOrigin + performance.now());
    isNew = false;
  });
  return times;
}

/** From a finger's leaving the phone until the TV's window has drawn the path. */
async function timeTaps(phone: Page, tv: Page, grid: Grid, { token: { at } }: Combatant): Promise<number[]> {
  const drawn = await tv.locator("[data-battlefield]").evaluateHandle(watchPaths);
  const lifted = await phone.evaluateHandle(() => {
    const times: number[] = [];
    addEventListener("pointerup", ({ timeStamp }) => times.push(performance.timeOrigin + timeStamp));
    return times;
  });
  const cells: Cell[] = [-1, 0, 1].map((across) => ({ x: at.x + across, y: at.y - 1 }));
  const samples: number[] = [];
  for (let tap = 0; tap < TAPS; tap++) {
    const { x, y } = await placeOnPhone(phone, grid, cells[tap % cells.length]!);
    await phone.touchscreen.tap(x, y);
    await sleep(HANDS_OFF_MS);
    await tv.waitForFunction((times) => times.length > 0, drawn);
    const [[from], [to]] = (await Promise.all(
      [lifted, drawn].map((list) => list.evaluate((times) => times.splice(0))),
    )) as [number[], number[]];
    samples.push(to! - from!);
  }
  await phone.getByRole("button", { name: "Back" }).tap();
  return samples;
}

/** The pictures that a TV's browser loads in a second, while the GM carries a token round in a circle. */
async function framesOfDrag(gm: Page, browserTv: Page, grid: Grid, { token }: Combatant): Promise<number> {
  const start = await onScreen(gm, centreOf(grid, token.at));
  await gm.mouse.move(start.x, start.y);
  await gm.mouse.down();
  await gm.mouse.move(start.x + 90, start.y, { steps: 4 });
  const loaded = await browserTv.getByRole("img").evaluateHandle((picture) => {
    const count = { frames: 0 };
    picture.addEventListener("load", () => count.frames++);
    return count;
  });
  const began = performance.now();
  for (let now = began; now < began + DRAG_MS; now = performance.now()) {
    const angle = (now - began) / 400;
    await Promise.all([
      gm.mouse.move(start.x + 90 * Math.cos(angle), start.y + 90 * Math.sin(angle)),
      sleep(POINTER_MS),
    ]);
  }
  const frames = await loaded.evaluate((count) => count.frames);
  return frames / ((performance.now() - began) / 1_000);
}

/** The first sample's fight, with two phones for each hero and a TV's browser, all on this machine. */
export async function measurePhones(folder: string) {
  const [riposte, devices] = [new Riposte(folder), await Devices.start()];
  try {
    await riposte.start({ args: PLAYERS });
    const state = await riposte.state();
    const { id, map } = openEncounter(state);
    const up = combatantOf(state, state.fights.get(id)!.acting[0]!);
    const party = partyOf(state);
    const browserTv = await devices.tv(riposte);
    const phone = await devices.phone(riposte, up.name);
    for (let joined = 1; joined < PHONES; joined++)
      await devices.phone(riposte, party[joined % party.length]!.name);
    await phone.locator(".ground").waitFor();

    const taps = await timeTaps(phone, await riposte.window("tv"), map.grid, up);
    const rate = await framesOfDrag(riposte.page, browserTv, map.grid, up);
    deepStrictEqual([...riposte.errors, ...devices.errors], []);
    return {
      tapMs: readingOf(taps, `taps, with ${PHONES} phones`),
      browserTvFps: {
        value: rate,
        detail: `over a drag of ${figure(DRAG_MS / 1_000)} seconds, at 1280 × 720`,
      },
    };
  } finally {
    await Promise.all([riposte.quit(), devices.stop()]);
  }
}
