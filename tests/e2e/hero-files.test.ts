import { newCampaign } from "../../rules/engine/core/new-campaign";
import { gameNamed } from "../../rules/games";
import { expect, test } from "./support";
import { dropFile } from "./support/map";
import { pdfForm } from "./support/pdf-form";
import { save } from "./support/pictures";

const BRISA = {
  CharacterName: "<b>Brisa</b>",
  ClassLevel: "Rogue 3",
  DEX: "16",
  AC: "14",
  HPMax: "21",
  "Wpn Name": "Rapier",
};

test("dropped sheets join the party, and a newer one updates its hero in one step", async ({
  launch,
  folder,
}) => {
  const riposte = await launch({ state: newCampaign(gameNamed("classic"), "Test", 1) });
  const { page } = riposte;
  const party = async () =>
    [...(await riposte.state()).characters.values()].map(({ name, sheet }) => `${name} ${sheet.maxHp}`);
  await expect(page.getByText("Set the scene")).toBeVisible();
  const other = pdfForm({ CharacterName: "Odo", ClassLevel: "Cleric 1", HPMax: "9" });
  await dropFile(page, [
    save(folder, "a.pdf", pdfForm(BRISA)),
    save(folder, "b.pdf", other),
    save(folder, "flat.pdf", pdfForm({})),
  ]);
  const preview = page.getByRole("dialog");
  await expect(preview).toContainText("flat.pdf: This PDF has no form fields", { timeout: 40_000 });
  await expect(preview).toContainText("Level 3 Rogue");
  await page.keyboard.press("Enter");
  await expect.poll(party).toEqual(["<b>Brisa</b> 21", "Odo 9"]);
  const [brisa] = (await riposte.state()).characters.values();
  expect(brisa.features.map(({ name }) => name)).toContain("Sneak Attack");

  await dropFile(page, save(folder, "a.pdf", pdfForm({ ...BRISA, ClassLevel: "Rogue 4", HPMax: "27" })));
  await expect(preview).toContainText("HP 21 → 27", { timeout: 20_000 });
  await page.keyboard.press("Enter");
  await expect.poll(party).toEqual(["<b>Brisa</b> 27", "Odo 9"]);
  await riposte.menu("undo");
  await expect.poll(party).toEqual(["<b>Brisa</b> 21", "Odo 9"]);
});

test("--forecast reads a hero's PDF", async ({ runToExit, folder }) => {
  const { status } = await runToExit([
    "--forecast",
    "--hero",
    save(folder, "a.pdf", pdfForm(BRISA)),
    "--against",
    "goblin",
    "--fights",
    "10",
  ]);
  expect(status).toBe(0);
});
