import axe from "axe-core";
import { games } from "../../rules/games";
import { sampleCampaign } from "../../rules/samples";
import { expect, type Riposte, test } from "./support";
import { Hands } from "./support/hands";

async function expectAccessible({ page }: Riposte, what: string): Promise<void> {
  // Half-faded text would be taken for poor contrast.
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  const { violations } = await page.evaluate(() => window.axe.run());
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`),
  );
  expect.soft(faults, what).toEqual([]);
}

async function withAxe(riposte: Riposte): Promise<Hands> {
  await riposte.page.evaluate(axe.source);
  return new Hands(riposte);
}

for (const { id, title, books } of games) {
  test(`axe finds no fault on the screens of ${title}`, async ({ launch }) => {
    const riposte = await launch({ state: sampleCampaign(id) });
    const gm = await withAxe(riposte);
    await expectAccessible(riposte, "Fight");

    await gm.press("]");
    await expectAccessible(riposte, "the attack card");
    await gm.enter(id === "martial" ? "66" : "20");
    await expectAccessible(riposte, "a question");
    await gm.settleQuestions();
    await gm.press("n");
    await gm.press("n");
    await gm.clickToken((await gm.fight()).up[0], "right");
    await expectAccessible(riposte, "a token's menu, and the log");
    await gm.press("Escape");

    for (const screen of ["Prepare", "Characters", "Rules"]) {
      await gm.click(screen);
      await expectAccessible(riposte, screen);
    }
    for (const book of books) {
      await gm.click(book.title);
      await gm.click(riposte.page.getByRole("main").getByRole("button", { expanded: false }).first());
      await expectAccessible(riposte, book.title);
    }
  });
}

test("axe finds no fault in the menus and dialogs", async ({ launch }) => {
  const riposte = await launch({ args: ["--tv"] });
  const gm = await withAxe(riposte);
  await gm.click("End the fight");

  for (const opener of [
    /^Campaign:/,
    /^Encounter:/,
    "Add combatants",
    "TV: live",
    "Fog (,)",
    "Rest",
    "Print",
  ]) {
    await gm.click(gm.button(opener));
    await expectAccessible(riposte, String(opener));
    await gm.press("Escape");
  }
  for (const item of ["new-campaign", "recent-campaigns", "backups", "shortcuts", "about"]) {
    await riposte.menu(item);
    await riposte.page.getByRole("dialog").waitFor();
    await expectAccessible(riposte, item);
    await gm.press("Escape");
  }
  await gm.click("TV: live");
  await gm.click("Calibrate");
  await expectAccessible(riposte, "calibration");
});
