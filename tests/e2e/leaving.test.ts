import { mkdirSync } from "node:fs";
import path from "node:path";
import { createCampaignFile } from "../../main/storage/open";
import { openEncounter } from "../../rules/records/lookup";
import { expect, test } from "./support";
import { twoRooms } from "./support/tv";

test("what is being typed stays with its own campaign, and is kept on quitting", async ({
  launch,
  folder,
}) => {
  const riposte = await launch({ state: twoRooms() });
  const first = (await riposte.campaign()).file;
  const twin = path.join(folder, "elsewhere", "Twin.riposte");
  mkdirSync(path.dirname(twin));
  createCampaignFile(twin, twoRooms());
  const notes = () => riposte.page.getByRole("textbox", { name: "GM notes" });
  const savedNotes = async () => openEncounter(await riposte.state()).notes;
  const savedHeroNotes = async () => (await riposte.state()).characters.get("Odo").gmNotes;

  await riposte.page.getByRole("button", { name: "Send to TV" }).click();
  await expect(riposte.page.getByRole("alert")).toContainText("mirrors");
  await riposte.page.getByRole("button", { name: "Prepare" }).click();
  await notes().fill("For the first");
  await riposte.answerFileDialogs(twin);
  await riposte.call("files.open");
  await expect(notes()).toHaveValue("An ambush");
  expect(await riposte.page.getByRole("alert").count()).toBe(0);

  await riposte.page.getByRole("button", { name: "Characters" }).click();
  await riposte.page.getByRole("button", { name: /^Odo/ }).click();
  await notes().fill("For the twin");
  await riposte.call("files.open", first);
  await expect(notes()).toHaveValue("Cursed");
  expect([await savedNotes(), await savedHeroNotes()]).toEqual(["For the first", "Cursed"]);

  await notes().fill("Last words");
  await riposte.quit();
  await riposte.start();
  expect(await savedHeroNotes()).toBe("Last words");
  await riposte.page.getByRole("button", { name: "Prepare" }).click();
  await notes().fill("Last notes");
  await riposte.quit();
  await riposte.start();
  expect(await savedNotes()).toBe("Last notes");

  // The dialog picks the twin only if it opens in the twin's folder.
  await riposte.app.evaluate(({ dialog }) => {
    dialog.showOpenDialog = async (_, { defaultPath }) => ({ filePaths: [`${defaultPath}/Twin.riposte`] });
  });
  await riposte.call("files.open");
  expect([await savedNotes(), await savedHeroNotes()]).toEqual(["An ambush", "For the twin"]);
});
