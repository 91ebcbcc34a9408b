import { stage } from "../../rules/games/martial/testing";
import { expect, test } from "./support";
import { Hands } from "./support/hands";
import { cellOnScreen, combatantNamed, dragOnMap, tokenAt } from "./support/map";

const duel = () => stage(". . . . . .\n. A . . . r").state;

const viewIn = (page) => page.locator("[data-battlefield]").evaluate((host) => host.battlefield.camera.view);
const scaleIn = async (page) => (await viewIn(page)).scale;
const shifted = ({ x, y }, by) => ({ x: x + by, y });

test("fingers drag a token, pan, pinch and open the menu", async ({ launch }) => {
  const riposte = await launch({ state: duel() });
  const { page } = riposte;
  await tokenAt(riposte, "A");
  await page
    .locator("[data-battlefield]")
    .evaluate((host) => host.battlefield.camera.set({ centre: { x: 3, y: 2 }, scale: 60 }));
  const session = await page.context().newCDPSession(page);
  const touch = (type, points, timestamp) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      timestamp,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  async function swipe(from, to) {
    await touch("touchStart", from);
    await touch("touchMove", to);
    await touch("touchEnd", []);
  }

  await swipe([await tokenAt(riposte, "A")], [await cellOnScreen(riposte, { x: 3, y: 1 })]);
  await expect.poll(async () => (await combatantNamed(riposte, "A")).token.at).toEqual({ x: 3, y: 1 });

  const ground = await cellOnScreen(riposte, { x: 2, y: 3 });
  await swipe([ground], [shifted(ground, 60)]);
  await expect.poll(async () => (await viewIn(page)).centre.x).toBeCloseTo(2, 1);

  // A pinch that starts on a token leaves it where it is.
  const token = await tokenAt(riposte, "A");
  await swipe([token, shifted(token, 100)], [shifted(token, -50), shifted(token, 150)]);
  await expect.poll(() => scaleIn(page)).toBeCloseTo(120, 0);
  expect((await combatantNamed(riposte, "A")).token.at).toEqual({ x: 3, y: 1 });

  const now = Date.now() / 1000;
  await touch("touchStart", [await tokenAt(riposte, "A")], now);
  await touch("touchEnd", [], now + 0.8);
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("keys work on other layouts, and a Mac has its wheel and its Ctrl+click", async ({ launch }) => {
  const riposte = await launch({ state: duel() });
  const { page } = riposte;
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setUserAgentOverride", { userAgent: "Mac", platform: "MacIntel" });
  await page.reload();
  const token = await tokenAt(riposte, "A");
  async function press(key, code) {
    for (const type of ["keyDown", "keyUp"])
      await session.send("Input.dispatchKeyEvent", { type, key, code });
  }

  await press("ь", "KeyM");
  await expect(page.getByRole("button", { name: "Ruler" })).toHaveAttribute("aria-pressed", "true");
  await press("m", "Semicolon");
  await expect(page.getByRole("button", { name: "Ruler" })).toHaveAttribute("aria-pressed", "false");

  const scale = await scaleIn(page);
  await press("+", "BracketRight");
  expect(await scaleIn(page)).toBeCloseTo(scale * 1.25);
  await page.keyboard.press("-");
  expect(await scaleIn(page)).toBeCloseTo(scale);

  await page.mouse.move(token.x, token.y);
  await page.mouse.wheel(0, -4);
  await expect.poll(() => scaleIn(page)).toBeGreaterThan(scale * 1.1);

  // macOS asks for the menu while the button is still down.
  await page.keyboard.down("Control");
  await page.mouse.down();
  await page.locator("[data-battlefield] canvas").dispatchEvent("contextmenu");
  await page.mouse.up();
  await page.keyboard.up("Control");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: "Keys and gestures" }).click();
  await page.getByRole("button", { name: "Pans", exact: true }).click();
  await page.reload();
  const start = await tokenAt(riposte, "A");
  await page.mouse.move(start.x, start.y);
  await page.mouse.wheel(0, 120);
  await expect.poll(async () => (await tokenAt(riposte, "A")).y).toBeCloseTo(start.y - 120, 0);
});

test("Esc declines the offer to force a move, so that the next Enter does not take it", async ({
  launch,
}) => {
  const riposte = await launch({ state: stage(". A . . . r").turnOf("A").state });
  const { page } = riposte;
  await dragOnMap(page, await tokenAt(riposte, "r"), await cellOnScreen(riposte, { x: 3, y: 0 }));
  await expect(page.getByRole("button", { name: "Do it anyway" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Do it anyway" })).toBeHidden({ timeout: 1_000 });
});

test("quick keys go where they are meant to", async ({ launch }) => {
  const riposte = await launch({ state: stage("A r").state });
  const { page } = riposte;
  const gm = new Hands(riposte);

  await gm.button("Add combatants").click();
  await page.keyboard.type("wo");
  await gm.click("Hidden");
  await page.keyboard.type("lf\n");
  await expect(page.getByText("Click to place Wolf")).toBeVisible();
  await gm.press("Escape");

  await gm.click("Award");
  await page.getByLabel("Loot for A").fill("a ring");
  await page
    .getByRole("dialog")
    .locator("form")
    .evaluate((form: HTMLFormElement) => {
      form.requestSubmit();
      form.requestSubmit();
    });
  await expect(page.getByRole("dialog")).toBeHidden();
  expect((await gm.who("A")).character.loot).toBe("a ring");

  await gm.click("Keys and gestures");
  await expect(page.getByRole("listitem").filter({ hasText: "Fly up" })).toHaveText("Fly upShift+Up");
  await page.keyboard.press("Escape");
  await page.keyboard.press("?");
  await gm.press("Shift");
  await expect(page.getByRole("dialog")).toBeVisible();
});
