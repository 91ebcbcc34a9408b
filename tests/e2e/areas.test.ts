import path from "node:path";
import { createCampaignFile } from "../../main/storage/open";
import { stage } from "../../rules/games/dynamic/testing";
import { expect, test } from "./support";
import { give } from "./support/features";
import { Hands } from "./support/hands";
import { recordTv } from "./support/tv";

const CROWD = `
  . . . . . . . . . r s
  A . . . . . . . . t u
  . . . . . . . . . B .`;

test("a fireball on five creatures", async ({ launch }) => {
  const riposte = await launch({
    state: give(stage(CROWD), "A", "Fireball").turnOf("A").state,
    args: ["--tv"],
  });
  const gm = new Hands(riposte);
  const sentToTv = await recordTv(riposte);
  const victims = gm.card.getByRole("listitem");
  const hurt = async () =>
    [...(await gm.log.innerText()).matchAll(/(\w) (?:saves|fails the save)/g)].map(([, who]) => who);

  await test.step("rolled by the app, it takes at most 4 inputs", async () => {
    const inputs = await gm.count(async () => {
      await gm.find("fireball");
      await gm.pointAt("t");
      await expect(victims).toHaveCount(5);
      await expect(victims.filter({ hasText: "ally" })).toContainText(/^B.*% save/);
      await expect.poll(async () => (await sentToTv()).join()).toContain('"area":{');
      await gm.clickToken("t");
      await gm.press("Enter");
      await gm.settleQuestions();
    });
    expect(inputs).toBeLessThanOrEqual(4);
    expect((await hurt()).sort()).toEqual(["B", "r", "s", "t", "u"]);
  });

  await test.step("one undo takes it all back", async () => {
    await gm.click(gm.button(/^Undo/));
    await expect(gm.log).toContainText("Nothing has happened yet");
  });

  await test.step("a friend is spared, and one save is typed", async () => {
    await gm.find("fireball");
    await gm.clickToken("t");
    await gm.click(gm.card.getByRole("checkbox", { name: /^B/ }));
    await gm.click(gm.card.getByRole("textbox", { name: /^u/ }));
    await gm.enter("20");
    await gm.press("Enter");
    await gm.settleQuestions();
    expect((await hurt()).sort()).toEqual(["r", "s", "t", "u"]);
    await expect(gm.log).toContainText(/u saves: Reflex save 20/);
  });
});

test("a cone, a line and an aura catch those on the card, on every grid", async ({ launch, folder }) => {
  const riposte = await launch();
  const gm = new Hands(riposte);
  for (const grid of ["square", "hex-pointy", "hex-flat"] as const) {
    const scene = give(
      stage(". . . . . .\n. . . . . .\n. . s A r t", { grid }),
      "A",
      "Gale",
      "Lightning",
      "Ground slam",
    );
    const file = path.join(folder, `${grid}.riposte`);
    createCampaignFile(file, scene.state);
    await riposte.call("files.open", file);
    await gm.clickToken("A");
    for (const [feature, caught, clear] of [
      ["gale", "r", "s"],
      ["lightning", "t", "s"],
      ["ground slam", "s", "A"],
    ]) {
      await gm.find(feature);
      await gm.pointAt("t");
      await expect(gm.card.getByRole("checkbox", { name: new RegExp(`^${caught} `) })).toBeChecked();
      await expect(gm.card.getByRole("checkbox", { name: new RegExp(`^${clear} `) })).toHaveCount(0);
      await gm.press("Escape");
    }
  }
});
