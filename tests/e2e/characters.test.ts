import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { executeAll } from "../../rules/commands/execute";
import { newCampaign } from "../../rules/engine/core/new-campaign";
import { gameNamed } from "../../rules/games";
import { profile } from "../../rules/records/character";
import { campaignOf, partyOf } from "../../rules/records/lookup";
import { expect, test } from "./support";

const game = gameNamed("martial");

function withAda(sheet = {}) {
  const profiles = [profile({ name: "Ada", sheet: { ...game.blankSheet(), ...sheet } })];
  return executeAll(newCampaign(game, "Test", 1), { type: "addCharacters", role: "party", profiles });
}

async function onCharacters(launch, state) {
  const riposte = await launch({ state });
  await riposte.page.getByRole("button", { name: "Characters" }).click();
  return riposte;
}

const adaIn = async (riposte) => partyOf(await riposte.state())[0];
const foesIn = async (riposte) =>
  [...(await riposte.state()).characters.values()].filter(({ role }) => role === "bestiary");

async function drop(page, file) {
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devTools.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data });
  }
}

test("a new character is typed in, with totals that follow and one undo for each field", async ({
  launch,
}) => {
  const riposte = await onCharacters(launch, newCampaign(game, "Test", 1));
  const { page } = riposte;
  await page.getByRole("button", { name: "Make a character" }).click();
  await expect(page.getByLabel("Name", { exact: true })).toBeFocused();
  await page.keyboard.type("Ada Lark");

  await page.getByLabel("Agility").click();
  await page.keyboard.type("+3");
  await expect(page.getByRole("region", { name: "Totals" })).toContainText("Defense10");
  await page.getByRole("button", { name: "Add a stock weapon" }).click();
  await page.getByRole("button", { name: "Dagger", exact: true }).click();
  await expect(page.getByRole("region", { name: "Totals" })).toContainText("Dagger");
  await expect
    .poll(() => adaIn(riposte))
    .toMatchObject({ name: "Ada Lark", sheet: { agility: 3, weapons: [{ name: "Dagger" }] } });

  await page.getByRole("button", { name: /^Undo/ }).click();
  await page.getByRole("button", { name: /^Undo/ }).click();
  await expect(page.getByLabel("Agility")).toHaveValue("+0");
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Ada Lark");
  await page.getByRole("button", { name: /^Undo/ }).click();
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("New character");
});

test("a bad value is explained at its field, and what is typed survives leaving", async ({ launch }) => {
  const riposte = await onCharacters(launch, withAda({ maxHp: 12 }));
  const { page } = riposte;
  await page.getByLabel("Max HP", { exact: true }).click();
  await page.keyboard.type("1500");
  await expect(page.getByLabel("Max HP", { exact: true })).toHaveAccessibleDescription(
    "Use a whole number from 1 to 999.",
  );
  await page.getByLabel("Gear", { exact: true }).fill("Rope");
  await riposte.menu("rules");
  await expect(page.getByRole("alert")).toContainText("was not kept");
  await expect.poll(() => adaIn(riposte)).toMatchObject({ gear: "Rope", sheet: { maxHp: 12 } });

  await riposte.menu("characters");
  await page.getByLabel("GM notes").fill("Cursed");
  await riposte.quit();
  await riposte.start();
  expect((await adaIn(riposte)).gmNotes).toBe("Cursed");
});

test("a stock foe is found, copied, given a portrait and deleted", async ({ launch }) => {
  const riposte = await onCharacters(launch, withAda());
  const { page } = riposte;
  await page.getByLabel("Search the bestiary").fill("OGR");
  await expect(page.getByRole("region", { name: "Bestiary" }).getByRole("listitem")).toHaveCount(1);
  await page.getByRole("button", { name: "Ogre" }).click();
  await page.getByRole("button", { name: "Copy to edit" }).click();
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Ogre");

  await page.getByRole("button", { name: "Portrait" }).click();
  await page.getByRole("button", { name: "Knight", exact: true }).click();
  await expect.poll(() => foesIn(riposte)).toMatchObject([{ size: 2, portrait: { icon: "visored-helm" } }]);
  await drop(page, path.resolve("build/icons/icon.png"));
  await expect.poll(() => foesIn(riposte)).toMatchObject([{ portrait: { picture: { width: 512 } } }]);

  await page.getByRole("button", { name: "Delete" }).click();
  await expect.poll(() => foesIn(riposte)).toEqual([]);
});

test("a roster is dropped in whole or not at all, and goes out again", async ({ launch, folder }) => {
  const riposte = await onCharacters(launch, withAda());
  const { page } = riposte;
  const file = path.join(folder, "foes.csv");
  writeFileSync(file, "Name;HP\nWolf;6\nBear;lots\n");
  await drop(page, file);
  await expect(page.getByRole("alert")).toContainText("Row 3, column HP: “lots”");
  expect(await foesIn(riposte)).toEqual([]);

  writeFileSync(file, "Name;HP\nWolf;6\nBear;20\n");
  await drop(page, file);
  await expect(page.getByRole("alert")).toContainText("Added 2 characters");

  await riposte.answerFileDialogs(file);
  await page.getByRole("button", { name: "Export a roster" }).click();
  await page.getByRole("button", { name: "Your own foes" }).click();
  await expect(page.getByRole("alert")).toContainText("Saved");
  expect(readFileSync(file, "utf8")).toMatch(/Name,HP,Strength.*\r\nWolf,6,.*\r\nBear,20,/);
});

test("the party rests with a preview, as one step", async ({ launch }) => {
  const riposte = await onCharacters(launch, withAda({ maxHp: 12, hp: 2 }));
  const { page } = riposte;
  await page.getByRole("button", { name: "Rest", exact: true }).click();
  await page.keyboard.type("3.5");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("textbox", { name: "Days" })).toHaveJSProperty("validity.valid", false);
  for (const key of ["Backspace", "Backspace"]) await page.keyboard.press(key);
  await expect(page.getByRole("listitem", { name: "Ada" })).toContainText("5/12 HP");
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await adaIn(riposte)).sheet.hp).toBe(5);
  await page.getByRole("button", { name: /^Undo/ }).click();
  await expect.poll(async () => campaignOf(await riposte.state()).day).toBe(1);

  await page.getByRole("button", { name: "Rest", exact: true }).click();
  await page.getByRole("button", { name: "Bed rest" }).click();
  await page.getByRole("button", { name: "Rest for 1 day" }).click();
  await expect.poll(async () => (await adaIn(riposte)).sheet.hp).toBe(4);
});
