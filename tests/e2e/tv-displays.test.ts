import { stage } from "../../rules/games/martial/testing";
import { expect, test } from "./support";
import { dragOnMap, onScreen } from "./support/map";
import { tvOf, tvWindows, twoRooms } from "./support/tv";

const ON_THE_TV = [{ x: 1920, y: 0, width: 1920, height: 1080, fullScreen: true }];

test("the TV fills the other display, and comes back as it was after a replug or a crash", async ({
  twoDisplays,
  launch,
}) => {
  const riposte = await launch({ state: twoRooms(), display: twoDisplays.display });
  const { page, app } = riposte;
  await page.getByRole("button", { name: "Send to TV" }).click();
  await expect.poll(() => tvWindows(riposte)).toEqual(ON_THE_TV);
  const focusedPage = () =>
    app.evaluate(({ BrowserWindow }) => BrowserWindow.getFocusedWindow()?.webContents.getURL());
  await tvOf(riposte);
  await expect.poll(focusedPage).toContain("/gm/");

  await page.getByRole("button", { name: "TV: live" }).click();
  await page.getByRole("button", { name: "Rotate" }).click();
  await page.getByRole("button", { name: "Frozen" }).click();
  await expect(page.getByRole("button", { name: "TV: frozen" })).toBeVisible();
  const corner = async () => onScreen(await tvOf(riposte), { x: 0, y: 0 });
  const before = await corner();

  twoDisplays.unplugTv();
  await expect(page.getByRole("button", { name: "TV: unplugged" })).toBeVisible();
  expect(await tvWindows(riposte)).toEqual([]);
  twoDisplays.plugTv();
  await expect.poll(() => tvWindows(riposte)).toEqual(ON_THE_TV);
  await expect.poll(corner).toEqual(before);

  const reopened = app.waitForEvent("window");
  await app.evaluate(({ webContents }) => {
    const tv = webContents.getAllWebContents().find((each) => each.getURL().includes("/tv/"));
    if (tv) process.kill(tv.getOSProcessId(), "SIGKILL");
  });
  await reopened;
  await expect.poll(corner).toEqual(before);
  expect(await tvWindows(riposte)).toEqual(ON_THE_TV);
  await expect.poll(focusedPage).toContain("/gm/");

  await page.getByRole("combobox", { name: "Display" }).selectOption("In a window");
  await expect.poll(() => tvWindows(riposte)).toMatchObject([{ fullScreen: false }]);
});

test("at true scale a cell is an inch, the outline pans by whole cells, and the size is remembered", async ({
  twoDisplays: { display },
  launch,
}) => {
  const riposte = await launch({ state: twoRooms(), display, args: ["--tv"] });
  const { page } = riposte;
  const tv = await tvOf(riposte);
  await page.getByRole("button", { name: "TV: live" }).click();
  await page.getByRole("button", { name: "True scale" }).click();
  await expect(tv.getByRole("figure")).toBeVisible();
  const diagonal = page.getByRole("textbox", { name: "Diagonal in inches" });
  await diagonal.fill("240");
  await page.keyboard.press("Enter");
  await expect(diagonal).toHaveJSProperty("validationMessage", "Type a number from 7 to 200.");

  // A busy main process has not answered the digits by the time Enter is pressed.
  await diagonal.evaluate(async (input) => {
    input.value = "24";
    input.dispatchEvent(new InputEvent("input"));
    await Promise.resolve();
    input.form.requestSubmit();
  });
  await expect(tv.getByRole("figure")).toBeHidden();

  const inch = Math.hypot(1920, 1080) / 24;
  const edgeOf = async (x: number) => (await onScreen(await tvOf(riposte), { x, y: 0 })).x;
  const cellWidth = async () => (await edgeOf(1)) - (await edgeOf(0));
  await expect.poll(cellWidth).toBeCloseTo(inch);

  const before = await edgeOf(0);
  const tab = await page.getByRole("button", { name: "Move the TV’s view" }).boundingBox();
  const cell = (await onScreen(page, { x: 1, y: 0 })).x - (await onScreen(page, { x: 0, y: 0 })).x;
  const grip = { x: (tab?.x ?? 0) + 10, y: (tab?.y ?? 0) + 10 };
  await dragOnMap(page, grip, { x: grip.x + 2.3 * cell, y: grip.y });
  await expect.poll(() => edgeOf(0)).toBeCloseTo(before - 2 * inch);

  await riposte.quit();
  await riposte.start({ display });
  await expect.poll(cellWidth).toBeCloseTo(inch);
  await expect.poll(() => edgeOf(0)).toBeCloseTo(before - 2 * inch);
});

test("true scale opens on a fight at the far end of a long map, whatever the TV's size", async ({
  twoDisplays: { display },
  launch,
}) => {
  const { state } = stage(`${". ".repeat(70)}A r`);
  const riposte = await launch({ state, display, args: ["--tv"] });
  const { page } = riposte;
  const tv = await tvOf(riposte);
  const cellsOnTv = async () => {
    const [left, right] = [await onScreen(tv, { x: 70, y: 0 }), await onScreen(tv, { x: 72, y: 0 })];
    return { inch: Math.round((right.x - left.x) / 2), showsBoth: left.x >= 0 && right.x <= 1920 };
  };

  await page.getByRole("button", { name: "TV: live" }).click();
  await page.getByRole("button", { name: "True scale" }).click();
  await expect.poll(cellsOnTv).toEqual({ inch: 51, showsBoth: true });
  await page.getByRole("textbox", { name: "Diagonal in inches" }).fill("24");
  await page.keyboard.press("Enter");
  await expect.poll(cellsOnTv).toEqual({ inch: 92, showsBoth: true });
});
