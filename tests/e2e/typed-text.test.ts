import { renameSync } from "node:fs";
import path from "node:path";
import { openEncounter } from "../../rules/records/lookup";
import { expect, test } from "./support";
import { twoRooms } from "./support/tv";

const pinsOf = async (riposte) => [...(await riposte.state()).pins.values()];

async function beginPin({ page }, text, position = { x: 300, y: 250 }) {
  const tool = page.getByRole("button", { name: "Pin", exact: true });
  if ((await tool.getAttribute("aria-pressed")) !== "true") await tool.click();
  await page.locator("canvas").last().click({ position, force: true });
  await page.getByRole("textbox", { name: "Note", exact: true }).fill(text);
}

test("text that the file cannot take stays in its field, and is saved once it can be", async ({
  launch,
  folder,
}) => {
  test.skip(process.platform === "win32", "Windows does not let an open file be moved.");
  const riposte = await launch({ state: twoRooms() });
  const { page } = riposte;
  const { file } = await riposte.campaign();
  const notes = page.getByRole("textbox", { name: "GM notes" });
  const trouble = page.getByRole("dialog", { name: "That was not saved" });
  await page.getByRole("button", { name: "Prepare" }).click();

  renameSync(file, `${file}.away`);
  await notes.fill("The bridge is out");
  await notes.blur();
  await trouble.getByRole("button", { name: "Close" }).last().click();
  await expect(notes).toHaveValue("The bridge is out");

  await beginPin(riposte, "Loose stone");
  await page.getByRole("button", { name: "Done" }).click();
  await riposte.answerFileDialogs(path.join(folder, "Copy.riposte"));
  await trouble.getByRole("button", { name: "Carry on in a copy" }).click();
  await expect.poll(async () => openEncounter(await riposte.state()).notes).toBe("The bridge is out");
  await expect.poll(() => pinsOf(riposte)).toMatchObject([{ text: "Loose stone" }]);
});

test("notes are saved in a pause, and a pin's note stays with its encounter and outlasts quitting", async ({
  launch,
}) => {
  const riposte = await launch({ state: twoRooms() });
  const { id: encounter } = openEncounter(await riposte.state());
  await riposte.page.getByRole("button", { name: "Characters" }).click();
  await riposte.page.getByRole("button", { name: /^Odo/ }).click();
  await riposte.page.getByRole("textbox", { name: "GM notes" }).fill("Owes the guild");
  await expect.poll(async () => (await riposte.state()).characters.get("Odo").gmNotes).toBe("Owes the guild");

  await riposte.page.getByRole("button", { name: "Prepare" }).click();
  await beginPin(riposte, "Loose stone");
  await riposte.run({ type: "addEncounter", name: "Dropped map" });
  await expect.poll(() => pinsOf(riposte)).toMatchObject([{ text: "Loose stone", encounter }]);

  await beginPin(riposte, "Last words");
  await riposte.quit();
  await riposte.start();
  expect(await pinsOf(riposte)).toMatchObject([{ text: "Loose stone" }, { text: "Last words" }]);
});

test("text that is too long is never cut without a word", async ({ launch }) => {
  const { page } = await launch({ state: twoRooms() });
  await page.getByRole("button", { name: "Handouts" }).click();
  const words = page.getByRole("textbox", { name: "Words for the players" });
  await words.fill("word ".repeat(250));
  await expect(words).toHaveValue("word ".repeat(250));
  await expect(page.getByText("49 letters more than the TV can show")).toBeVisible();
  await expect(page.getByRole("button", { name: "Keep for later" })).toBeDisabled();
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: "Prepare" }).click();
  await page.getByRole("textbox", { name: "Encounter name" }).selectText();
  await page.keyboard.insertText("n".repeat(501));
  await expect(page.getByRole("alert")).toContainText("holds 500 letters, and that would make 501");
});
