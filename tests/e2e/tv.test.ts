import { writeFileSync } from "node:fs";
import path from "node:path";
import { createCampaignFile } from "../../main/storage/open";
import { campaignOf } from "../../rules/records/lookup";
import { rename, skirmish } from "../fixtures/skirmish";
import { expect, test } from "./support";
import { cellOnScreen, combatantNamed, dragOnMap, onScreen, tokenAt } from "./support/map";
import { brightnessAt, recordTv, tvOf, tvWindows, twoRooms } from "./support/tv";

const WEST_ROOM = { x: 10.5, y: 3.5 };
const EAST_ROOM = { x: 15.5, y: 6.5 };
const DARK = 30;

test("the TV is sent the GM's drags and the turn, and nothing of what is secret", async ({ launch }) => {
  const riposte = await launch({ state: twoRooms(), args: ["--tv"] });
  const { page } = riposte;
  const tv = await tvOf(riposte);
  await riposte.run({ type: "setFog", mode: "sight" });
  const received = await recordTv(riposte);

  const whole = (await received()).join();
  expect(whole).toContain("Raider");
  expect(whole).not.toMatch(/Cultist|Wolf|Ogre|secret|ambush|Cursed|Vault|token-\d/);
  expect(await tv.evaluate(() => Reflect.has(window, "riposte"))).toBe(false);

  await dragOnMap(page, await tokenAt(riposte, "Cultist"), await cellOnScreen(riposte, { x: 5, y: 11 }));
  await expect.poll(async () => (await combatantNamed(riposte, "Cultist")).token.at).toEqual({ x: 5, y: 11 });
  await riposte.run({ type: "damage", tokens: [(await combatantNamed(riposte, "Ogre")).id], amount: 9 });
  await riposte.call("campaign.undo");
  expect(await received()).toEqual([]);

  await dragOnMap(page, await tokenAt(riposte, "Brannoc"), await cellOnScreen(riposte, { x: 9, y: 6 }), () =>
    expect.poll(async () => (await received()).join()).toContain('"cell":{"x":9,"y":6}'),
  );

  await riposte.run({
    type: "joinWave",
    tokens: [(await combatantNamed(riposte, "Wolf")).id],
    name: "Later",
  });
  await riposte.run({ type: "useRules", rules: ["declaration-turns"] });
  await riposte.run({ type: "startFight" });
  await riposte.run({ type: "speakFirst", seat: "gm" });
  await expect(tv.getByRole("region", { name: "Turn order" })).toContainText("RaiderUnhurt");
  await expect(tv.getByRole("timer")).toContainText("to declare");
  expect((await received()).join()).not.toMatch(/Cultist|Wolf|Ogre/);
});

for (const webgl of [false, true]) {
  test(`fog is painted by hand and lifted by sight, ${webgl ? "with" : "without"} WebGL`, async ({
    launch,
  }) => {
    const riposte = await launch({ state: twoRooms(), args: ["--tv"], webgl });
    const { page } = riposte;
    const tv = await tvOf(riposte);
    await riposte.call("tv.present", { framing: "outline", centre: { x: 12, y: 7 }, span: 28 });
    const isLit = async (point: typeof WEST_ROOM) =>
      (await brightnessAt(riposte, await onScreen(tv, point))) > DARK;
    const rooms = () => Promise.all([isLit(WEST_ROOM), isLit(EAST_ROOM)]);
    const click = async (point: typeof WEST_ROOM) => {
      const { x, y } = await onScreen(page, point);
      await page.mouse.click(x, y);
    };
    await expect.poll(rooms).toEqual([true, true]);

    await page.getByRole("button", { name: "Fog (,)" }).click();
    await page.getByRole("button", { name: "By hand" }).click();
    await expect.poll(rooms).toEqual([false, false]);
    await click({ x: 4, y: 11 });
    await expect.poll(rooms).toEqual([true, false]);

    await page.getByRole("button", { name: "Rectangle" }).click();
    await dragOnMap(page, await onScreen(page, { x: 14, y: 5 }), await onScreen(page, { x: 17, y: 8 }));
    await expect.poll(rooms).toEqual([true, true]);
    await page.getByRole("button", { name: "Brush" }).click();
    await page.getByRole("button", { name: "Hide", exact: true }).click();
    await dragOnMap(page, await onScreen(page, { x: 8, y: 3.5 }), await onScreen(page, { x: 12, y: 3.5 }));
    await expect.poll(rooms).toEqual([false, true]);

    await page.getByRole("button", { name: "By sight" }).click();
    await expect.poll(rooms).toEqual([true, false]);
    await page.keyboard.press("Escape");
    await click({ x: 13, y: 6.5 });
    await expect.poll(rooms).toEqual([true, true]);
  });
}

test("black outlasts an undo and a restart, and a ping needs a live TV", async ({ launch }) => {
  const riposte = await launch({ state: twoRooms() });
  await riposte.page.getByRole("button", { name: "Send to TV" }).click();
  const tv = await tvOf(riposte);
  const received = await recordTv(riposte);
  const { x, y } = await onScreen(riposte.page, WEST_ROOM);
  await riposte.page.mouse.move(x, y);
  await riposte.page.keyboard.press(".");
  await expect.poll(async () => (await received()).join()).toContain('"ping"');

  await riposte.run({ type: "swingDoor", door: "closed" });
  await riposte.page.keyboard.press("b");
  await riposte.menu("undo");
  await expect.poll(async () => brightnessAt(riposte, await onScreen(tv, WEST_ROOM))).toBe(0);
  await riposte.page.keyboard.press(".");
  await expect(riposte.page.getByRole("alert")).toContainText("not live");

  await riposte.quit();
  await riposte.start();
  await expect(riposte.page.getByRole("button", { name: "TV: black" })).toBeVisible();
  await riposte.page.getByRole("button", { name: "Black out the TV" }).click();
  await tvOf(riposte);
  await riposte.menu("toggle-tv");
  await expect.poll(() => tvWindows(riposte)).toEqual([]);
});

test("no encounter reaches the TV until the GM shows it", async ({ launch }) => {
  const riposte = await launch({ state: twoRooms(), args: ["--tv"] });
  const { page } = riposte;
  await tvOf(riposte);
  const shown = async () => (await riposte.call("tv.status")).encounter;
  const first = await shown();

  await page.getByRole("button", { name: "Prepare", exact: true }).click();
  await riposte.run({ type: "openEncounter", encounter: "vault" });
  await page.getByRole("button", { name: "Fight", exact: true }).click();
  const showThis = page.getByRole("button", { name: "Show this one" });
  await expect(showThis).toBeVisible();
  expect(await shown()).toBe(first);
  await showThis.click();
  await expect.poll(shown).toBe("vault");

  await riposte.run({ type: "openEncounter", encounter: first ?? "" });
  await expect(showThis).toBeVisible();
  expect(await shown()).toBe("vault");

  await riposte.run({ type: "addEncounter", name: "Lair" });
  await expect(page.getByRole("button", { name: "Encounter: Lair" })).toBeVisible();
  expect(await shown()).toBe("vault");
});

test("another campaign waits to be shown, and a renamed one comes back as it was", async ({
  launch,
  runToExit,
  folder,
}) => {
  const riposte = await launch({ state: twoRooms(), args: ["--tv"] });
  const shown = async () => (await riposte.call("tv.status")).encounter;
  const openEncounter = async () => campaignOf(await riposte.state()).encounter;
  await tvOf(riposte);
  await riposte.run(rename("Second season"));
  await riposte.quit();
  await riposte.start();
  expect(await shown()).toBe(await openEncounter());

  const received = await recordTv(riposte);
  await received();
  createCampaignFile(path.join(folder, "Other.riposte"), skirmish());
  await runToExit(["Other.riposte"]);
  await expect(riposte.page.getByRole("button", { name: "Show this one" })).toBeVisible();
  const updates = (await received()).join();
  expect(updates).toContain('"black":true');
  expect(updates).not.toContain('"view"');

  await riposte.page.getByRole("button", { name: "TV: live" }).click();
  await riposte.page.getByRole("button", { name: "Follow" }).click();
  await expect.poll(() => riposte.call("tv.status")).toMatchObject({ framing: "follow", encounter: null });

  await runToExit(["Other.riposte", "--tv"]);
  await expect.poll(shown).toBe(await openEncounter());
});

test("a walled map that is named along with --tv goes to the TV under fog", async ({ launch, folder }) => {
  const file = path.join(folder, "Yard.dd2vtt");
  const resolution = { map_origin: { x: 0, y: 0 }, map_size: { x: 9, y: 7 }, pixels_per_grid: 50 };
  writeFileSync(
    file,
    JSON.stringify({ format: 0.3, resolution, line_of_sight: [[WEST_ROOM, { x: 1, y: 1 }]] }),
  );
  const riposte = await launch({ state: twoRooms(), args: [file, "--tv"] });
  await riposte.page.getByRole("button", { name: "TV: live" }).click();
  await expect(riposte.page.getByText("Showing Yard")).toBeVisible();
  const tv = await tvOf(riposte);
  const middle = async () => brightnessAt(riposte, await onScreen(tv, { x: 4.5, y: 4.5 }));
  await expect(riposte.page.getByText("Fog covers the TV until you place the party.")).toBeVisible();
  expect(await middle()).toBeLessThan(DARK);

  await test.step("without the fog it is seen", async () => {
    await riposte.run({ type: "setFog", mode: "none" });
    await expect.poll(middle).toBeGreaterThan(DARK);
  });
});

test("the TV takes the GM's view, its outline resizes, and closing its window turns it off", async ({
  launch,
}) => {
  const riposte = await launch({ state: twoRooms(), args: ["--tv"] });
  const { page } = riposte;
  const tv = await tvOf(riposte);
  const status = () => riposte.call("tv.status");
  await page.getByRole("button", { name: "TV: live" }).click();
  await page.getByRole("button", { name: "My view" }).click();
  await expect.poll(async () => (await status()).framing).toBe("outline");
  await page.keyboard.press("Escape");

  await riposte.call("tv.present", { centre: { x: 10, y: 7 }, span: 16 });
  await page.getByRole("button", { name: "Resize the TV’s view" }).hover();
  await dragOnMap(page, await onScreen(page, { x: 18, y: 11.5 }), await onScreen(page, { x: 10, y: 7 }));
  await expect.poll(async () => (await status()).span).toBeCloseTo(8, 0);

  await tv.close();
  await expect(page.getByRole("button", { name: "Send to TV" })).toBeVisible();
});
