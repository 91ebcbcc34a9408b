import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { createCampaignFile, openCampaignFile } from "../../main/storage/open";
import { lastLevel, tilesIn } from "../../renderer/battlefield/pictures/pyramid";
import { executeAll } from "../../rules/commands/execute";
import { openEncounter } from "../../rules/records/lookup";
import { expect, test } from "./support";
import { onScreen } from "./support/map";
import { commandFor } from "./support/riposte";
import { brightnessAt, tvOf, twoRooms } from "./support/tv";

const hostIn = (page) => page.locator("[data-battlefield]");

/** A bitmap of one grey pixel, which is stretched over its tile. */
function greyTile(level) {
  const header = "424d1e000000000000001a0000000c0000000100010001001800";
  return Buffer.concat([Buffer.from(header, "hex"), Buffer.from([level, level, level, 0])]);
}

/** Writes a campaign with a picture of 8960 × 6400 that is white at full size alone. Returns the encounter. */
function writeGreatHall(file) {
  const picture = { id: "hall", width: 8960, height: 6400 };
  const size = { width: 70, height: 50 };
  const map = { size, picture, grid: { kind: "square", size: 1, origin: { x: 0, y: 0 } } };
  const state = executeAll(twoRooms(), { type: "importMap", name: "Hall", map, barriers: [] });
  createCampaignFile(file, state);
  const campaign = openCampaignFile(file);
  for (let level = 0; level <= lastLevel(picture); level++) {
    const bytes = greyTile(level === 0 ? 255 : 60);
    const tiles = tilesIn(picture, size, level, { x: 0, y: 0, ...size });
    campaign.pictures.add(
      picture.id,
      tiles.map((tile) => ({ ...tile, type: "image/bmp", bytes })),
    );
  }
  campaign.close();
  return openEncounter(state).id;
}

const framesWhileStill = (page) =>
  hostIn(page).evaluate(async ({ battlefield }) => {
    const before = battlefield.framesDrawn;
    await new Promise((resolve) => setTimeout(resolve, 700));
    return battlefield.framesDrawn - before;
  });

test("a 4K TV at true scale draws a large picture, again after another, and then idles", async ({
  twoDisplays,
  launch,
  folder,
}) => {
  twoDisplays.plug4kTv();
  const file = path.join(folder, "Hall.riposte");
  const hall = writeGreatHall(file);
  const riposte = await launch({ display: twoDisplays.display, args: [file, "--tv"] });
  const tv = await tvOf(riposte);
  await expect.poll(() => tv.evaluate(() => [innerWidth, innerHeight])).toEqual([3840, 2160]);
  await riposte.call("tv.calibrate", { diagonal: 55, correction: 1 });

  const corners = [13.5, 57.5].flatMap((x) => [13.5, 37.5].map((y) => ({ x, y })));
  async function cornersInFullDetail() {
    let count = 0;
    for (const corner of corners)
      if ((await brightnessAt(riposte, await onScreen(tv, corner))) > 240) count++;
    return count;
  }
  async function showHall() {
    await riposte.call("tv.present", { encounter: hall, framing: "true-scale", centre: { x: 35, y: 25 } });
    await expect.poll(cornersInFullDetail, { timeout: 45_000 }).toBe(4);
    await expect.poll(() => framesWhileStill(tv)).toBe(0);
  }

  await showHall();
  await riposte.call("tv.present", { encounter: "vault" });
  await expect.poll(() => brightnessAt(riposte, { x: 1930, y: 1090 })).toBeLessThan(240);
  await showHall();
});

test("at 150% the GM's window fits the laptop, and a cell on a TV of 54.6 inches is an inch", async ({
  twoDisplays: { display },
  launch,
}) => {
  const riposte = await launch({
    state: twoRooms(),
    display,
    args: ["--tv", "--force-device-scale-factor=1.5"],
  });
  const { page } = riposte;
  const tv = await tvOf(riposte);
  // The screen is 1280 × 720, and a scaled size is rounded up.
  const farCorner = () => page.evaluate(() => [screenX + outerWidth <= 1281, screenY + outerHeight <= 721]);
  await expect.poll(farCorner).toEqual([true, true]);
  await expect(page.getByRole("button", { name: "Start the fight" })).toBeInViewport({ ratio: 1 });

  await page.getByRole("button", { name: "TV: live" }).click();
  await page.getByRole("button", { name: "True scale" }).click();
  await page.getByRole("textbox", { name: "Diagonal in inches" }).fill("54,6");
  await page.keyboard.press("Enter");
  const cellPixels = () =>
    hostIn(tv).evaluate((host) => host.battlefield.camera.view.scale * devicePixelRatio);
  await expect.poll(cellPixels).toBeCloseTo(Math.hypot(1920, 1080) / 54.6);
});

test("both maps come back after a graphics reset, even if WebGL does not", async ({ launch }) => {
  const riposte = await launch({ state: twoRooms(), webgl: true, args: ["--tv"] });
  const pages = [riposte.page, await tvOf(riposte)];

  async function expectBothDrawn() {
    for (const page of pages) {
      const isLive = () =>
        hostIn(page).evaluate((host) => !host.querySelector("canvas").getContext("webgl2")?.isContextLost());
      await expect.poll(isLive).toBe(true);
      const window = await riposte.app.browserWindow(page);
      const { x, y } = await onScreen(page, { x: 4.5, y: 2.5 });
      const floor = { x: Math.round(x), y: Math.round(y), width: 1, height: 1 };
      const brightness = () =>
        window.evaluate(async (shown, spot) => (await shown.capturePage(spot)).toBitmap()[1], floor);
      await expect.poll(() => brightness().catch(() => 0)).toBeGreaterThan(60);
    }
  }

  async function loseGraphics(cause) {
    const watch = (host) => {
      host.lost = new Promise((resolve) => host.addEventListener("webglcontextlost", () => resolve(), true));
    };
    for (const page of pages) await hostIn(page).evaluate(watch);
    await cause();
    for (const page of pages) await hostIn(page).evaluate((host) => host.lost);
  }

  await expectBothDrawn();
  await loseGraphics(() =>
    riposte.app.evaluate(({ app }) => {
      process.kill(app.getAppMetrics().find(({ type }) => type === "GPU").pid, "SIGKILL");
    }),
  );
  await expectBothDrawn();
  for (const page of pages) await expect(hostIn(page)).toHaveAttribute("data-renderer", "webgl");

  const loseForGood = (host) =>
    host.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  await loseGraphics(() => Promise.all(pages.map((page) => hostIn(page).evaluate(loseForGood))));
  await expectBothDrawn();
});

test("in a Wayland session the app starts under X11", async ({ folder }) => {
  test.skip(process.platform !== "linux", "It needs Linux's X server.");
  const file = path.join(folder, "Test.riposte");
  createCampaignFile(file, twoRooms());
  const { executablePath, args, env } = await commandFor(folder, { args: [file, "--sheets", "party.pdf"] });
  // With no compositor to be found, nothing else could start.
  const session = { ...env, XDG_SESSION_TYPE: "wayland", WAYLAND_DISPLAY: path.join(folder, "none") };
  execFileSync(executablePath, args, { cwd: folder, env: session, stdio: "pipe", timeout: 60_000 });
  expect(existsSync(path.join(folder, "party.pdf"))).toBe(true);
});
