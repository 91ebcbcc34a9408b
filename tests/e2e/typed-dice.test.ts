import { stage } from "../../rules/games/martial/testing";
import { expect, test } from "./support";
import { Hands } from "./support/hands";
import { tokenAt } from "./support/map";

test("what is typed is what happens", async ({ launch }) => {
  const riposte = await launch({
    state: stage("A r\n. s", { sheets: { r: { maxHp: 60 } } }).turnOf("A").state,
  });
  const { page } = riposte;
  const gm = new Hands(riposte);

  await test.step("1d6 as an amount is rolled", async () => {
    await gm.pointAt("r");
    await gm.press("d");
    await gm.enter("1d6");
    expect((await gm.who("r")).status.hp).toBeGreaterThanOrEqual(54);
    await expect(gm.log).toContainText(/r takes [1-6] damage/);
  });

  await test.step("what cannot be read is refused, and nothing is rolled", async () => {
    await gm.clickToken("r");
    await gm.enter("77");
    await expect(gm.card.getByRole("alert")).toBeVisible();
    await gm.press("Backspace");
  });

  await test.step("11 is a total, and is heard after the map is panned", async () => {
    const { x, y } = await tokenAt(riposte, "s");
    await page.mouse.move(x + 80, y);
    await page.mouse.down({ button: "middle" });
    await page.mouse.move(x + 120, y + 20);
    await page.mouse.up({ button: "middle" });
    await gm.type("11");
    await expect(gm.card).toContainText("A total of 11");
    await gm.press("Enter");
    await expect(gm.question).toContainText("12 against");
  });

  await test.step("another command leaves the question open, with its dice", async () => {
    await riposte.run({ type: "mark", tokens: ["s"], condition: "prone" });
    await gm.enter("3");
    await expect(gm.log).toContainText(/A hits r.*12 against/);
  });

  await test.step("Undo works from an empty dice field", async () => {
    await gm.clickToken("r");
    await expect(page.locator("[data-dice]")).toBeFocused();
    await riposte.menu("undo");
    await expect(gm.log).not.toContainText("A hits r");
  });
});
