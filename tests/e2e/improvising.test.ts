import * as dynamic from "../../rules/games/dynamic/testing";
import * as martial from "../../rules/games/martial/testing";
import { campaignOf } from "../../rules/records/lookup";
import { expect, test } from "./support";
import { give } from "./support/features";
import { Hands } from "./support/hands";
import { recordTv } from "./support/tv";

const GAMES = [
  { title: "Martial Realism", stage: martial.stage, stat: "agility", best: "12" },
  { title: "Dynamic Combat", stage: dynamic.stage, stat: "athletics", best: "19" },
];

for (const { title, stage, stat, best } of GAMES) {
  test(`a scene of ${title} with no plain attack keeps within its inputs`, async ({ launch }) => {
    const scene = give(stage("A r . . s\nB . . . .\nC . . . ."), "C", "Healing potion");
    scene.run({ type: "damage", tokens: ["C"], amount: 2 });
    const riposte = await launch({ state: scene.turnOf("A").state });
    const gm = new Hands(riposte);
    const labelsOn = async (name: string) =>
      (await gm.who(name)).character.conditions.map(({ label }) => label);
    const within = (most: number, task: string, inputs: () => Promise<unknown>) =>
      test.step(`${task}: ${most}`, async () => expect(await gm.count(inputs)).toBeLessThanOrEqual(most));
    const passTurnTo = async (name: string) => {
      while ((await gm.fight()).up[0] !== name) await gm.press("n");
    };

    await gm.pointAt("A");
    await within(2, "a free roll", () => gm.find("2d6+1"));
    await expect(gm.log).toContainText("2d6+1");

    await within(3, "a check", async () => {
      await gm.find(`${stat} 9`);
      await gm.press("Enter");
    });
    await expect(gm.log).toContainText(/A (passes|fails) .* against 9/);

    await within(3, "a check for the party", async () => {
      await gm.find(`party ${stat} 11`);
      await expect(gm.card.getByRole("listitem")).toHaveCount(3);
      await gm.press("Enter");
    });
    await expect(gm.log).toContainText(/C (passes|fails) .* against 11/);

    await within(6, "a stunt with a new condition", async () => {
      await gm.pointAt("r");
      await gm.find("cloak over his head");
      await gm.type("Muffled");
      await gm.click(riposte.page.getByLabel("Bonus", { exact: true }));
      await gm.enter("-2");
      await gm.enter(best);
    });
    expect(await labelsOn("r")).toContain("Muffled");

    await test.step("it is kept, and the condition is offered again", async () => {
      await gm.find("keep");
      await gm.pointAt("s");
      await gm.find("muffled");
      expect(await labelsOn("s")).toContain("Muffled");
    });

    await within(2, "a stock condition", () => gm.find("blinded"));
    expect(await labelsOn("s")).toContain("Blinded");

    await within(2, "a surrender", () => gm.find("surrender"));
    await expect(gm.log).toContainText("s surrenders");

    await passTurnTo("B");
    await gm.pointAt("B");
    await within(2, "a kept stunt", async () => {
      await gm.click("Cloak over his head");
      await gm.press("Enter");
    });
    await expect(gm.log).toContainText("B tries Cloak over his head on r");

    await passTurnTo("C");
    await within(2, "a potion", () => gm.find("drink"));
    await gm.settleQuestions();
    const { status, character } = await gm.who("C");
    expect([status.hp, character.features[0].uses.count]).toEqual([status.maxHp, 0]);
  });
}

test("out of a fight: a group's real dice in any order, a secret check, a contest and gear", async ({
  launch,
}) => {
  const scene = martial.stage("A . r\nB . .");
  scene.run({
    type: "editCharacter",
    character: scene.get("A").character.id,
    changes: { gear: "3 torches" },
  });
  const riposte = await launch({ state: scene.state, args: ["--tv"] });
  const gm = new Hands(riposte);
  const sentToTv = await recordTv(riposte);

  await gm.button("More").waitFor();
  await gm.find("agility 9 secret");
  await gm.click(gm.card.getByRole("textbox", { name: /^B/ }));
  await gm.enter("11");
  await gm.enter("3");
  await expect(gm.log).toContainText("In secret, A fails Agility: 4 against 9");
  await expect(gm.log).toContainText("In secret, B passes Agility: 12 against 9");
  expect((await sentToTv()).join()).not.toContain("Agility");

  await gm.clickToken("A");
  await gm.find("contest");
  await gm.clickToken("r");
  await gm.enter("12");
  await expect(gm.log).toContainText("A beats r");

  await gm.pointAt("A");
  await gm.click("One fewer: torches");
  expect((await gm.who("A")).character.gear).toBe("2 torches");
});

test("a potion from the stock, a condition of the GM's own, and an edited house rule reach the fight", async ({
  launch,
}) => {
  const riposte = await launch({ state: martial.stage("A r").state });
  const { page } = riposte;
  const gm = new Hands(riposte);

  await gm.clickToken("A");
  await gm.find("new condition");
  await gm.type("Tipsy");
  await gm.click(page.getByLabel("Bonus", { exact: true }));
  await gm.enter("-1");

  await gm.click("Characters");
  await gm.click("Add a stock feature");
  await gm.click(gm.button(/^Healing potion/));

  await gm.click("Rules");
  await gm.click(gm.button(/^House rules/));
  await expect(gm.button(/^Tipsy/)).toContainText("−1 to hit");
  await gm.click("New stunt");
  await page.getByLabel("Name").fill("Taunt");
  await gm.click("Fight");
  expect(campaignOf(await riposte.state()).stunts).toMatchObject([{ name: "Taunt", kind: "stunt" }]);

  await gm.clickToken("A");
  await expect(page.getByRole("list", { name: "Features" })).toContainText(/Healing potion.*Taunt/);
  await gm.pointAt("r");
  await expect(gm.card.getByRole("checkbox", { name: /Tipsy/ })).toBeChecked();
});
