import type { Locator, Page } from "@playwright/test";
import { type Combatant, combatantsIn } from "../../../rules/engine/core/combatant";
import { type Cell, centreOf, middleOf, type Point } from "../../../rules/geometry";
import { openEncounter } from "../../../rules/records/lookup";
import type { Riposte } from "./riposte";

/** Where a point of the map is in a window, once its camera has come to rest. */
export function onScreen(page: Page, point: Point): Promise<Point> {
  return page.locator("[data-battlefield]").evaluate(async (host, at) => {
    const { camera } = Reflect.get(host, "battlefield");
    for (let view: unknown; view !== camera.view; ) {
      view = camera.view;
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }
    return camera.toScreen(at);
  }, point);
}

export async function combatantNamed(riposte: Riposte, name: string): Promise<Combatant> {
  const state = await riposte.state();
  const found = combatantsIn(state, openEncounter(state).id).find((each) => each.name === name);
  if (!found) throw new Error(`${name} is not on the map.`);
  return found;
}

export async function tokenAt(riposte: Riposte, name: string): Promise<Point> {
  const { grid } = openEncounter(await riposte.state()).map;
  return onScreen(riposte.page, middleOf(grid, (await combatantNamed(riposte, name)).figure));
}

export async function cellOnScreen(riposte: Riposte, cell: Cell): Promise<Point> {
  return onScreen(riposte.page, centreOf(openEncounter(await riposte.state()).map.grid, cell));
}

/** Between two points of the window. `beforeDrop` runs while the button is still down. */
export async function dragOnMap(page: Page, from: Point, to: Point, beforeDrop?: () => Promise<unknown>) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await beforeDrop?.();
  await page.mouse.up();
}

const MAP_MIDDLE = { x: 600, y: 300 };

/** Drops a real file on the window, as the system's file manager would. */
export async function dropFile(
  page: Page,
  file: string | string[],
  at: Point | Locator = MAP_MIDDLE,
): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [file].flat(), dragOperationsMask: 1 };
  const drag = (type: "dragEnter" | "dragOver" | "drop", { x, y }: Point) =>
    session.send("Input.dispatchDragEvent", { type, x, y, data });
  // A place to drop on may only appear once a file is overhead.
  for (const type of ["dragEnter", "dragOver"] as const) await drag(type, "x" in at ? at : MAP_MIDDLE);
  const place = "x" in at ? at : await at.boundingBox();
  if (!place) throw new Error("There is nowhere to drop the file.");
  for (const type of ["dragOver", "drop"] as const) await drag(type, place);
  await session.detach();
}
