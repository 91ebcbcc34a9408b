import { copyFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createCampaignFile } from "../../main/storage/open";
import { campaignOf } from "../../rules/records/lookup";
import { heroAttacks, rename, skirmish, tokenNamed } from "../fixtures/skirmish";
import { expect, test } from "./support";
import { Hands } from "./support/hands";

const RELEASED = path.join(import.meta.dirname, "../fixtures/release-1");
const nameIn = async (riposte) => campaignOf(await riposte.state()).name;

test("the first release's settings and campaign print, open on their question, and play on", async ({
  launch,
  runToExit,
  folder,
}) => {
  const file = path.join(folder, "Old.riposte");
  copyFileSync(path.join(RELEASED, "martial-countdown.riposte"), file);
  cpSync(path.join(RELEASED, "user-data"), path.join(folder, "user-data"), { recursive: true });
  writeFileSync(path.join(folder, "user-data/recent.json"), JSON.stringify([file]));
  const before = readFileSync(file);
  expect((await runToExit(["--sheets", "party.pdf"])).status).toBe(0);
  expect(readFileSync(file).equals(before)).toBe(true);

  const riposte = await launch();
  const question = riposte.page.getByRole("region", { name: "Question" });
  await expect(question).toContainText("Isolde: damage");
  expect(await riposte.call("tv.status")).toMatchObject({ quarterTurns: 2, flat: true, marks: true });
  await question.getByRole("textbox").fill("2");
  await riposte.run({ type: "addEncounter", name: "Next week" });
  await riposte.call("campaign.undo");
  await expect(question.getByRole("textbox")).toHaveValue("2");

  await riposte.run({ type: "removeTokens", tokens: [tokenNamed(await riposte.state(), "Cultist").id] });
  await expect(riposte.page.getByRole("alert")).toContainText("Undo brings it back");
  await riposte.page.getByRole("button", { name: /^Undo/ }).click();
  await question.getByRole("textbox").fill("2");
  await riposte.page.keyboard.press("Enter");
  await expect(question).toBeHidden();
  expect((await riposte.campaign()).log.at(-1).label).toContain("Isolde");
});

test("a synced folder is mentioned once, and both versions outlast a replacement", async ({
  launch,
  folder,
}) => {
  mkdirSync(path.join(folder, "Dropbox"));
  const [file, other] = [path.join(folder, "Dropbox/Night.riposte"), path.join(folder, "Other.riposte")];
  for (const each of [file, other]) createCampaignFile(each, skirmish());
  const theirs = readFileSync(other);
  const riposte = await launch({ args: [file] });
  const dialog = (name?) => riposte.page.getByRole("dialog", { name });
  await expect(dialog("This campaign is in Dropbox")).toBeVisible();
  await riposte.page.keyboard.press("Enter");

  await riposte.run(rename("Before"));
  writeFileSync(file, theirs);
  await riposte.run(rename("After"));
  await expect(dialog("There are two versions")).toContainText(
    "“Night (this computer’s version).riposte”. You are playing on",
  );
  expect((await riposte.campaign()).log).toHaveLength(2);
  expect(readFileSync(file).equals(theirs)).toBe(true);
  await riposte.page.getByRole("button", { name: "Open the other version" }).click();
  await expect.poll(() => nameIn(riposte)).toBe("Skirmish");

  await riposte.run(rename("Before quitting"));
  writeFileSync(file, theirs);
  await riposte.quit();
  await riposte.start();
  await expect(dialog("There are two versions")).toContainText("version) 2.riposte");
  await riposte.page.keyboard.press("Enter");
  await expect(dialog()).toBeHidden();

  await riposte.run(rename("Before the crash"));
  await riposte.run(heroAttacks(await riposte.state()));
  await riposte.kill();
  writeFileSync(file, theirs);
  await riposte.start();
  expect(await nameIn(riposte)).toBe("Skirmish");
  await riposte.page.getByRole("button", { name: "Open the other version" }).click();
  await expect.poll(() => nameIn(riposte)).toBe("Before the crash");
  expect((await riposte.campaign()).pending).toBeDefined();
});

test("an attack that is taken back can be made again with the same typed dice", async ({ launch }) => {
  const riposte = await launch({ state: skirmish() });
  const hands = new Hands(riposte);
  const sameDice = riposte.page.getByRole("button", { name: /^Same dice as before/ });
  const lastStory = async () => (await riposte.campaign()).log.at(-1)?.events;
  const answers = [{ faces: [5, 4] }, { faces: [2] }];
  await riposte.call("campaign.submit", { command: heroAttacks(await riposte.state()), answers });
  const story = await lastStory();
  await riposte.page.getByRole("button", { name: /^Undo/ }).click();

  await hands.clickToken("Ysolde");
  await hands.clickToken("Raider");
  await expect(sameDice).toBeVisible();
  await sameDice.click();
  await expect.poll(lastStory).toEqual(story);
  await expect(sameDice).toBeHidden();
});
