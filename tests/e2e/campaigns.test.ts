import { chmodSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createCampaignFile } from "../../main/storage/open";
import { games } from "../../rules/games";
import { campaignOf, partyOf } from "../../rules/records/lookup";
import { heroAttacks, rename, skirmish } from "../fixtures/skirmish";
import { expect, test } from "./support";

const nameIn = (riposte) => async () => campaignOf(await riposte.state()).name;
const dialog = (riposte, name) => riposte.page.getByRole("dialog", { name });

async function choose(riposte, item) {
  await riposte.page.getByRole("button", { name: /^Campaign:/ }).click();
  await dialog(riposte, "Campaign").getByRole("button", { name: item }).click();
}

test("a GM makes campaigns, copies one, goes back to another, and finds it open next time", async ({
  launch,
  folder,
}) => {
  const riposte = await launch();
  const { page } = riposte;
  expect((await riposte.campaign()).file).toBe(path.join(folder, "user-data/Campaigns/Sample.riposte"));

  const game = games.at(-1);
  await riposte.answerFileDialogs(path.join(folder, "Keep"));
  await choose(riposte, "New campaign…");
  await page.keyboard.type("The <b>Drowned</b> Keep");
  await page.getByRole("radio", { name: game.title }).check();
  await page.getByRole("button", { name: "Create…" }).click();
  await expect.poll(nameIn(riposte)).toBe("The <b>Drowned</b> Keep");
  expect((await riposte.state()).game.id).toBe(game.id);
  expect(partyOf(await riposte.state())).toEqual([]);

  await riposte.answerFileDialogs(path.join(folder, "Copy.riposte"));
  await choose(riposte, "Save a copy…");
  await expect(page.getByText("Saved a copy as “Copy.riposte”.")).toBeVisible();
  await choose(riposte, "Rename…");
  await page.keyboard.type("Second season\n");
  await expect.poll(nameIn(riposte)).toBe("Second season");
  await choose(riposte, "Open…");
  await expect.poll(nameIn(riposte)).toBe("The <b>Drowned</b> Keep");

  await riposte.answerFileDialogs(path.join(folder, "Trial.riposte"));
  await riposte.menu("new-campaign");
  await page.getByRole("button", { name: "The sample party" }).click();
  await page.getByRole("textbox", { name: "Name" }).fill("Trial");
  await page.keyboard.press("Enter");
  await expect.poll(nameIn(riposte)).toBe("Trial");
  expect(partyOf(await riposte.state()).length).toBeGreaterThan(0);

  await choose(riposte, "Open recent…");
  await dialog(riposte, "Recent campaigns").getByRole("button", { name: /^Keep/ }).click();
  await expect.poll(nameIn(riposte)).toBe("Second season");
  await riposte.quit();
  expect(readdirSync(folder)).toEqual(["Copy.riposte", "Keep.riposte", "Trial.riposte", "user-data"]);

  await riposte.start();
  expect(await nameIn(riposte)()).toBe("Second season");
});

test("a kill in mid-question, or a crash of the window, loses nothing", async ({ launch }) => {
  const riposte = await launch({ state: skirmish() });
  await riposte.run(rename("Before the kill"));
  await riposte.run(heroAttacks(await riposte.state()));
  const before = await riposte.campaign();
  const { prompt } = before.pending.question;
  await riposte.kill();

  await riposte.start();
  expect(await riposte.campaign()).toEqual(before);
  await expect(riposte.page.getByText(prompt).first()).toBeVisible();

  // Playwright cannot drive a page that has crashed, so the main process reads the new one.
  await riposte.app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const reloaded = new Promise((resolve) => webContents.once("did-finish-load", resolve));
    process.kill(webContents.getOSProcessId(), "SIGKILL");
    await reloaded;
  });
  const shownText = () =>
    riposte.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript("document.body.textContent"),
    );
  await expect.poll(shownText).toContain(prompt);
});

test("a damaged campaign is refused, left untouched, and restored from its backup", async ({
  launch,
  runToExit,
}) => {
  const riposte = await launch({ state: skirmish() });
  const { file } = await riposte.campaign();
  await choose(riposte, "Backups…");
  await expect(riposte.page.getByRole("button", { name: /^Restore/ })).toHaveCount(1);
  await riposte.run(rename("Last night"));
  await riposte.quit();
  const damaged = readFileSync(file).fill(0xa5, 4096, 12_288);
  writeFileSync(file, damaged);

  const { status, stderr } = await runToExit([file, "--sheets", "party.pdf"]);
  expect(status).toBe(1);
  expect(stderr).toContain("riposte: “Test.riposte” is damaged.");

  await riposte.start();
  const refusal = dialog(riposte, "This campaign cannot be opened");
  await expect(refusal).toContainText("“Test.riposte” is damaged.");
  await refusal
    .getByRole("button", { name: /^Restore/ })
    .first()
    .click();
  await expect.poll(nameIn(riposte)).toBe("Last night");
  expect(path.basename((await riposte.campaign()).file)).toBe("Test (restored).riposte");
  expect(readFileSync(file).equals(damaged)).toBe(true);
});

test("a file that is moved or read-only says so, and play carries on in a copy", async ({
  launch,
  folder,
}) => {
  test.skip(process.platform === "win32", "Windows does not let an open file be moved.");
  const riposte = await launch({ state: skirmish() });
  await riposte.run(rename("Saved"));
  const moved = path.join(folder, "Moved.riposte");
  renameSync((await riposte.campaign()).file, moved);
  await expect(riposte.run(rename("Not saved"))).rejects.toThrow("was moved");
  await expect(dialog(riposte, "That was not saved")).toContainText("“Test.riposte” was moved");

  chmodSync(moved, 0o444);
  await riposte.answerFileDialogs(moved);
  await riposte.page.getByRole("button", { name: "Open a campaign…" }).click();
  await expect(dialog(riposte, "This campaign cannot be changed")).toContainText(
    "“Moved.riposte” is read-only",
  );

  const copy = path.join(folder, "Copy.riposte");
  await riposte.answerFileDialogs(copy);
  await riposte.page.getByRole("button", { name: "Carry on in a copy…" }).click();
  await expect.poll(async () => (await riposte.campaign()).file).toBe(copy);
  expect(await nameIn(riposte)()).toBe("Saved");
  expect((await riposte.run(rename("Saved again"))).kind).toBe("done");

  renameSync(copy, path.join(folder, "Moved too.riposte"));
  await riposte.quit();
  expect(readdirSync(folder)).toEqual(["Moved too.riposte", "Moved.riposte", "user-data"]);
});

test("a second launch hands its file to the running app", async ({ launch, runToExit, folder }) => {
  const riposte = await launch();
  createCampaignFile(path.join(folder, "Other.riposte"), skirmish());
  expect((await runToExit(["Other.riposte"])).status).toBe(0);
  await expect.poll(nameIn(riposte)).toBe("Skirmish");

  await runToExit(["Missing.riposte"]);
  await expect(dialog(riposte, "This campaign cannot be opened")).toContainText("was not found");
  expect(await nameIn(riposte)()).toBe("Skirmish");
  expect(existsSync(path.join(folder, "Missing.riposte"))).toBe(false);
});

test("the menu's Undo edits text while it is typed, and the campaign otherwise", async ({ launch }) => {
  const riposte = await launch({ state: skirmish() });
  await riposte.run(rename("Renamed"));
  await choose(riposte, "Rename…");
  const field = riposte.page.getByRole("textbox", { name: "Name" });
  await field.pressSequentially("x");
  await riposte.menu("undo");
  await expect(field).toHaveValue("Renamed");
  expect(await nameIn(riposte)()).toBe("Renamed");

  await riposte.page.keyboard.press("Escape");
  await expect(field).toBeHidden();
  await riposte.menu("undo");
  await expect.poll(nameIn(riposte)).toBe("Skirmish");
});
