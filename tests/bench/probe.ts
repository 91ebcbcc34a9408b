import type { Page } from "@playwright/test";
import type { Battlefield } from "../../renderer/battlefield";
import type { Cell, Point } from "../../rules/geometry";

interface Landing {
  droppedAt: number;
  landedAt: number;
}

/** Runs inside a window. Times are on the clock that all windows share. */
function watch(host: Element) {
  const battlefield: Battlefield = Reflect.get(host, "battlefield");
  const nextFrame = () => new Promise(requestAnimationFrame);
  const frames: number[] = [];
  let awaited: { cell: Cell; tell(times: Landing): void } | undefined;
  let landing: Promise<Landing> | undefined;
  let droppedAt = 0;
  let handlingSince = 0;
  let handling = 0;

  // The first listener and the last: between them run the app's own, and all that those set off.
  addEventListener("pointermove", () => (handlingSince = performance.now()), { capture: true });
  addEventListener("pointermove", () => (handling += performance.now() - handlingSince));
  addEventListener("pointerup", (event) => (droppedAt = performance.timeOrigin + event.timeStamp));
  battlefield.onFrame((drawing) => {
    frames.push(handling + drawing);
    handling = 0;
  });

  const { show } = battlefield;
  battlefield.show = (scene) => {
    show(scene);
    if (!awaited) return;
    const { cell, tell } = awaited;
    if (!scene.tokens.some(({ at }) => at.x === cell.x && at.y === cell.y)) return;
    awaited = undefined;
    // After the panels, which are rendered as soon as the task is over.
    queueMicrotask(() =>
      queueMicrotask(() => tell({ droppedAt, landedAt: performance.timeOrigin + performance.now() })),
    );
  };

  return {
    battlefield,
    /** Waits until nothing is being drawn, and gives the script time of each frame since the last rest. */
    async rest(): Promise<number[]> {
      for (let drawn = -1; drawn !== battlefield.framesDrawn; await nextFrame().then(nextFrame)) {
        drawn = battlefield.framesDrawn;
      }
      handling = 0;
      return frames.splice(0);
    },
    expectTokenAt(cell: Cell): void {
      landing = new Promise((tell, fail) => {
        awaited = { cell, tell };
        setTimeout(() => fail(new Error("The token did not land.")), 10_000);
      });
    },
    landing: () => landing!,
  };
}

/** Listens in on a window's battlefield. */
export async function probe(page: Page) {
  const inside = await page.locator("[data-battlefield]").evaluateHandle(watch);
  return {
    rest: () => inside.evaluate((it) => it.rest()),
    expectTokenAt: (cell: Cell) => inside.evaluate((it, at) => it.expectTokenAt(at), cell),
    landing: () => inside.evaluate((it) => it.landing()),
    framesDrawn: () => inside.evaluate((it) => it.battlefield.framesDrawn),
    lookAt: (point: Point) => inside.evaluate((it, centre) => it.battlefield.camera.set({ centre }), point),
    toScreen: (points: Point[]) =>
      inside.evaluate((it, all) => all.map((point) => it.battlefield.camera.toScreen(point)), points),
  };
}

export type Probe = Awaited<ReturnType<typeof probe>>;
