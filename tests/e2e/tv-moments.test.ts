import { expect, test } from "./support";
import { combatantNamed, tokenAt } from "./support/map";
import { framesDrawn, pictureAtRest, recordTv, tvOf, twoRooms } from "./support/tv";

test("an attack on the TV: no line for a hover, no number needed, a moment, and then no frames", async ({
  launch,
}) => {
  const riposte = await launch({ state: twoRooms(), args: ["--tv"] });
  const { page } = riposte;
  const tv = await tvOf(riposte);
  await riposte.run({ type: "setDice", side: "party", typed: true });
  const received = await recordTv(riposte);
  const [wren, raider] = [await tokenAt(riposte, "Wren"), await tokenAt(riposte, "Raider")];

  await page.mouse.click(wren.x, wren.y);
  await page.mouse.move(raider.x, raider.y);
  await expect(page.getByRole("region", { name: "Attack card" })).toContainText("Raider");
  expect((await received()).join()).not.toContain('"aim"');

  await page.mouse.click(raider.x, raider.y);
  await expect(tv.getByRole("status")).toContainText("Wren: Roll 2d6");
  const asked = (await received()).join();
  expect(asked).toContain('"aim"');
  expect(asked).not.toContain("needs");
  await riposte.call("tv.present", { needs: true });
  await expect(tv.getByRole("status")).toContainText(/you need \d+ on the dice/);

  const [actor, target] = [await combatantNamed(riposte, "Wren"), await combatantNamed(riposte, "Raider")];
  const command = { type: "act", action: "attack", actor: actor.id, target: target.id } as const;
  await riposte.call("campaign.submit", { command, answers: [{ faces: [6, 6] }] });
  const moment = tv.getByRole("region", { name: "Moment" });
  await expect(moment).toContainText("Critical hitWren critically hits Raider");
  await expect(moment).toHaveCount(0);
  await pictureAtRest(tv);
  const drawn = await framesDrawn(tv);
  await tv.waitForTimeout(500);
  expect(await framesDrawn(tv)).toBe(drawn);
  expect(await tv.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("the players' story leaves out what was played while the TV showed another encounter", async ({
  launch,
}) => {
  const riposte = await launch({ state: twoRooms(), args: ["--tv"] });
  await tvOf(riposte);
  await riposte.run({ type: "damage", tokens: [(await combatantNamed(riposte, "Raider")).id], amount: 1 });
  await riposte.run({ type: "openEncounter", encounter: "vault" });
  await riposte.run({ type: "placeParty", characters: ["Odo"], at: { x: 3, y: 3 } });
  await riposte.run({ type: "damage", tokens: [(await combatantNamed(riposte, "Odo")).id], amount: 1 });
  const chapters = async (reader: "gm" | "players") =>
    (await riposte.call("paper.story", reader)).map(({ title }) => title);
  expect(await chapters("gm")).toEqual(["Gatehouse", "Vault"]);
  expect(await chapters("players")).toEqual(["Gatehouse"]);
});
