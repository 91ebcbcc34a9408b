import path from "node:path";
import { expect, test } from "./support";
import { Hands } from "./support/hands";
import { dropFile } from "./support/map";
import { tvOf, twoRooms } from "./support/tv";

const WORDS = "Speak, <b>friend</b>, and pay the toll.";
const PICTURE = path.resolve("docs/images/tv.jpg");

test("a handout is shown and put away within 2 inputs each", async ({ launch }) => {
  const riposte = await launch({ state: twoRooms(), args: ["--tv"] });
  const { page } = riposte;
  const gm = new Hands(riposte);
  const handout = (await tvOf(riposte)).getByRole("figure", { name: "Handout" });
  const within2 = async (task: () => Promise<unknown>) => expect(await gm.count(task)).toBeLessThanOrEqual(2);
  const putAway = async () => {
    await within2(() => gm.click("Put away"));
    await expect(handout).toBeHidden();
  };

  await test.step("typed lines", async () => {
    await within2(async () => {
      await gm.click("Handouts");
      await page.keyboard.type(WORDS);
      await gm.press("Enter");
    });
    await expect(handout).toHaveText(WORDS);
    await putAway();
  });

  await test.step("a dropped picture", async () => {
    const encounters = (await riposte.state()).encounters.size;
    await dropFile(page, PICTURE, page.getByText("show it to the players"));
    await expect(handout.locator("img").first()).toHaveJSProperty("complete", true);
    expect((await riposte.state()).encounters.size).toBe(encounters);
    await putAway();
  });

  await test.step("one that was kept", async () => {
    await within2(async () => {
      await gm.click("Handouts");
      await gm.click(gm.button(WORDS));
    });
    await expect(handout).toHaveText(WORDS);
  });
});
