import { expect, test } from "./support";
import { Hands } from "./support/hands";

test("a part of a map is dragged out, and little ink leaves it nearly white", async ({ launch }) => {
  const riposte = await launch();
  const { page } = riposte;
  const hands = new Hands(riposte);
  await hands.click("Print");
  await hands.click("Map, an inch a cell");
  const { x, y, width, height } = await page.locator(".part-picker").boundingBox();
  await page.mouse.move(x + 0.3 * width, y + 0.3 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.45 * width, y + 0.6 * height, { steps: 2 });
  await page.mouse.up();
  await expect(page.getByRole("dialog", { name: "Print" })).toContainText("1 page");

  /** From 0 for white to 1 for black. */
  const ink = () =>
    page.locator(".map-tile img[src]").evaluate(async (image: HTMLImageElement) => {
      await image.decode();
      const pen = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext("2d");
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(0, 0, image.naturalWidth, image.naturalHeight);
      const greens = data.filter((_, index) => index % 4 === 1);
      return 1 - greens.reduce((sum, level) => sum + level, 0) / greens.length / 255;
    });
  expect(await ink()).toBeGreaterThan(0.3);
  await page.getByRole("switch", { name: "Little ink" }).click();
  await expect.poll(ink).toBeLessThan(0.05);
});
