import { createHash } from "node:crypto";
import type { Page } from "@playwright/test";
import type { Command } from "../../../rules/commands";
import { executeAll } from "../../../rules/commands/execute";
import { newCampaign } from "../../../rules/engine/core/new-campaign";
import type { State } from "../../../rules/engine/core/state";
import { martial } from "../../../rules/games/martial";
import { heroes, stockFoes } from "../../../rules/games/martial/stock";
import type { Point, Rect } from "../../../rules/geometry";
import type { BarrierRecord } from "../../../rules/records/encounter";
import { openEncounter } from "../../../rules/records/lookup";
import { applyChanges, type Change } from "../../../rules/records/tables";
import type { Riposte } from "./riposte";

type Line = [number, number, number, number, BarrierRecord["door"]?];

const BARRIERS: Line[] = [
  [1, 1, 23, 1],
  [23, 1, 23, 13],
  [23, 13, 1, 13],
  [1, 13, 1, 1],
  [13, 1, 13, 6],
  [13, 6, 13, 7, "closed"],
  [13, 7, 13, 10],
  [13, 10, 13, 11, "secret"],
  [13, 11, 13, 13],
];

function foe(name: string, x: number, y: number, presence: "shown" | "hidden" | "staged" = "shown"): Command {
  const profile = stockFoes().find((each) => each.name === name);
  if (!profile) throw new Error(`There is no stock ${name}.`);
  return { type: "placeFoes", profile, at: { x, y }, presence };
}

/**
 * Two rooms with a door between them. The west one holds the party, a Raider, a hidden Cultist
 * and a staged Wolf; the east one an Ogre. A second encounter, the Vault, is empty.
 */
export function twoRooms(): State {
  const empty = newCampaign(martial, "Two rooms", 1);
  const first = openEncounter(empty);
  const map = { ...first.map, size: { width: 24, height: 14 }, ground: "flagstone" as const };
  const row = (table: Change["table"], after: NonNullable<Change["after"]>) => ({
    table,
    id: after.id,
    after,
  });
  const barriers = BARRIERS.map(([x, y, toX, toY, door], index) =>
    row("barriers", {
      id: door ?? `wall-${index}`,
      encounter: first.id,
      kind: door ? "door" : "wall",
      from: { x, y },
      to: { x: toX, y: toY },
      door,
    }),
  );
  const party = heroes().map((hero) =>
    row("characters", {
      ...hero,
      id: hero.name,
      role: "party",
      side: "party",
      conditions: [],
      gmNotes: "Cursed",
    }),
  );
  const state = applyChanges(empty, [
    row("encounters", { ...first, name: "Gatehouse", notes: "An ambush", map }),
    row("encounters", { id: "vault", name: "Vault", order: 9, notes: "", map: { ...map, ground: "planks" } }),
    ...barriers,
    ...party,
  ]);
  const place = (name: string, x: number, y: number): Command => ({
    type: "placeParty",
    characters: [name],
    at: { x, y },
  });
  return executeAll(
    state,
    place("Brannoc", 7, 4),
    place("Wren", 7, 6),
    place("Isolde", 3, 9),
    place("Odo", 3, 5),
    foe("Raider", 8, 6),
    foe("Cultist", 5, 8, "hidden"),
    foe("Wolf", 10, 11, "staged"),
    foe("Ogre", 17, 6),
  );
}

/** The TV's page, once it has drawn the map. */
export async function tvOf(riposte: Riposte): Promise<Page> {
  const tv = await riposte.window("tv");
  await tv.locator("[data-battlefield]").waitFor();
  await tv.locator(".curtain").waitFor({ state: "detached" });
  return tv;
}

/** Starts to record what the TV's process really receives, beginning with its whole picture. */
export async function recordTv(riposte: Riposte): Promise<() => Promise<string[]>> {
  const tv = await riposte.window("tv");
  const received = await riposte.app.evaluateHandle(({ webContents }) => {
    const messages: string[] = [];
    const page = webContents.getAllWebContents().find((each) => each.getURL().includes("/tv/"));
    if (!page) throw new Error("The TV is not open.");
    const send = page.send.bind(page);
    page.send = (...message) => {
      messages.push(JSON.stringify(message));
      send(...message);
    };
    return messages;
  });
  await tv.reload();
  await tvOf(riposte);
  return () => received.evaluate((messages) => messages.splice(0));
}

export function tvWindows(riposte: Riposte): Promise<(Rect & { fullScreen: boolean })[]> {
  return riposte.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()
      .filter((window) => window.webContents.getURL().includes("/tv/"))
      .map((window) => ({ ...window.getBounds(), fullScreen: window.isFullScreen() })),
  );
}

/** From 0 to 255, at a point of the window as it is on screen. */
export async function brightnessAt(riposte: Riposte, { x, y }: Point): Promise<number> {
  const spot = { x: Math.round(x), y: Math.round(y), width: 1, height: 1 };
  return riposte.app.evaluate(async ({ webContents }, rect) => {
    const page = webContents.getAllWebContents().find((each) => each.getURL().includes("/tv/"));
    const pixel = (await page?.capturePage(rect))?.toBitmap() ?? [];
    return Math.max(...pixel.slice(0, 3));
  }, spot);
}

/** A digest of the TV's whole picture, once it has stopped drawing. On a busy machine the first frame can be long in coming. */
export async function pictureAtRest(tv: Page): Promise<string> {
  for (;;) {
    const drawn = await framesDrawn(tv);
    await tv.waitForTimeout(300);
    const picture = await tv.screenshot();
    if (drawn > 0 && drawn === (await framesDrawn(tv)))
      return createHash("sha1").update(picture).digest("hex");
  }
}

export function framesDrawn(page: Page): Promise<number> {
  return page.locator("[data-battlefield]").evaluate((host) => Reflect.get(host, "battlefield").framesDrawn);
}
