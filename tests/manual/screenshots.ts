// `npm run screenshots` retakes the manual's pictures from the real app, on a laptop and a TV.
import { execFileSync } from "node:child_process";
import path from "node:path";
import type { Page } from "@playwright/test";
import { sampleCampaign } from "../../main/samples";
import { expect, test } from "../e2e/support";
import { Hands } from "../e2e/support/hands";
import { tvOf } from "../e2e/support/tv";

const IMAGES = path.resolve("docs/images");

/** Long enough for glides to end and the map to sharpen. */
const SETTLE_MS = 700;

async function take(page: Page, name: string): Promise<void> {
  await page.waitForTimeout(SETTLE_MS);
  await page.screenshot({ path: path.join(IMAGES, `${name}.jpg`), quality: 88 });
}

test("Martial Realism", async ({ twoDisplays, launch }) => {
  const riposte = await launch({ display: twoDisplays.display });
  const gm = new Hands(riposte);
  await gm.click("No more hints");

  await gm.drag("Brannoc", { x: 12, y: 6 }, () => take(riposte.page, "flank"));
  await gm.click("Send to TV");
  const tv = await tvOf(riposte);
  await gm.clickToken("Raider 1");
  await gm.press("Enter");
  await gm.settleQuestions();
  await take(tv, "tv");

  await gm.press("n");
  await gm.clickToken("Raider 2");
  await take(riposte.page, "attack");

  for (const screen of ["Prepare", "Characters"]) {
    await gm.click(screen);
    await take(riposte.page, screen.toLowerCase());
  }
});

test("a printed sheet", async ({ launch, runToExit, folder }) => {
  const riposte = await launch({ state: sampleCampaign("martial") });
  await riposte.quit();
  const pdf = path.join(folder, "party.pdf");
  expect((await runToExit(["--sheets", pdf])).status).toBe(0);
  execFileSync("pdftoppm", ["-jpeg", "-r", "80", "-singlefile", pdf, path.join(IMAGES, "sheet")]);
});
