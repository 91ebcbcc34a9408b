import { stage } from "../../rules/games/classic/testing";
import { campaignOf } from "../../rules/records/lookup";
import { expect, test } from "./support";
import { Hands } from "./support/hands";

test("an ambush, from the first hidden blow to the end of the fight", async ({ launch }) => {
  const scene = stage("A r", { sheets: { A: { maxHp: 60 } } });
  scene.run({ type: "editTokens", tokens: ["r"], changes: { presence: "hidden" } });
  const riposte = await launch({ state: scene.state });
  const gm = new Hands(riposte);

  await test.step("the party is caught, and loses its first turn", async () => {
    await gm.find("ambush the party");
    await gm.click("Start the fight");
    while ((await gm.fight()).up[0] !== "r") await gm.press("n");
  });

  await test.step("one click ends the foes' real dice", async () => {
    await riposte.run({ type: "setDice", side: "foes", typed: true });
    await gm.clickToken("A");
    await gm.enter("22");
    await gm.click("Always roll for the foes");
    await expect(gm.log).toContainText("r hits A");
    await expect.poll(async () => campaignOf(await riposte.state()).typedDice).toEqual([]);
  });

  await test.step("the hidden foe has acted, so it is offered to the TV", async () => {
    await gm.click("Reveal 1 hidden");
    expect((await gm.who("r")).token.presence).toBe("shown");
    await gm.press("n");
    await expect(gm.log).toContainText("A loses this turn (surprised)");
  });

  await test.step("the last foe falls, and the way out is plain", async () => {
    await gm.pointAt("r");
    await gm.press("d");
    await gm.enter("99");
    await expect(riposte.page.getByText("No foe is left fighting.")).toBeVisible();
    await gm.click("End the fight");
    expect(await gm.fight()).toBeUndefined();
  });
});
