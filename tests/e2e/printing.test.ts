import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { createCampaignFile } from "../../main/storage/open";
import { executeAll } from "../../rules/engine/execute";
import { profile } from "../../rules/engine/records/character";
import { newCampaign } from "../../rules/engine/records/new-campaign";
import { gameNamed, games } from "../../rules/games";
import { expect, test } from "./support";

const LONG_NAME = `Sir ${"Aldous Bartholomew Cornelius ".repeat(12)}the Last`;
const ODD_NAMES = ["Éowyn Müller-Østergård", "宮本武蔵 홍길동", '<b>Bold</b> & "</style>" \\ {x}'];
const GEAR = Array.from({ length: 30 }, (_, index) => `Trinket number ${index + 1}.`);

const squeezed = (text) => text.replace(/\s/g, "");
const pagesOf = (pdf) =>
  execFileSync("pdftotext", ["-raw", pdf, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
const paperOf = (pdf) =>
  execFileSync("pdfinfo", [pdf], { encoding: "utf8" }).match(/Page size:.*\((\w+)\)/)?.[1];

function withParty(game, heroes) {
  const profiles = heroes.map((hero) =>
    profile({ sheet: game.blankSheet(), gmNotes: "Doppelganger", ...hero }),
  );
  return executeAll(newCampaign(game, "Test", 1), { type: "addCharacters", role: "party", profiles });
}

for (const game of games) {
  test(`--sheets prints ${game.title} whole and as text, without GM notes`, async ({ folder, runToExit }) => {
    const heroes = [
      ...ODD_NAMES.map((name) => ({ name })),
      { name: LONG_NAME, gear: GEAR.join("\n"), notes: "Owes the ferryman a favour." },
    ];
    createCampaignFile(path.join(folder, "Test.riposte"), withParty(game, heroes));

    expect((await runToExit(["Test.riposte", "--sheets", "party.pdf"])).status).toBe(0);

    const pages = pagesOf(path.join(folder, "party.pdf")).map(squeezed);
    for (const [page, name] of [...ODD_NAMES, LONG_NAME].entries())
      expect(pages[page]).toContain(squeezed(name));
    for (const line of [...GEAR, "Owes the ferryman a favour."])
      expect(pages.join("")).toContain(squeezed(line));
    expect(pages).toHaveLength(5);
    expect(pages[4]).toContain("SirAldous");
    expect(pages.join("")).not.toContain("Doppelganger");
  });
}

test("--sheets says why it cannot write", async ({ folder, runToExit }) => {
  createCampaignFile(path.join(folder, "Test.riposte"), withParty(games[0], [{ name: "Ada" }]));
  const { status, stderr } = await runToExit(["Test.riposte", "--sheets", "nowhere/party.pdf"]);
  expect(status).toBe(1);
  expect(stderr).toContain("“party.pdf” could not be written. Its folder does not exist.");
});

test("the party goes to a PDF in two inputs, on the paper last chosen", async ({ launch, folder }) => {
  const riposte = await launch({ state: withParty(games[0], [{ name: "Ada" }, { name: "Bram" }]) });
  const pdf = path.join(folder, "party.pdf");
  await riposte.answerFileDialogs(pdf);
  await riposte.page.getByRole("button", { name: "Print", exact: true }).click();
  await riposte.page.getByRole("button", { name: "A4" }).click();
  await expect(riposte.page.getByText("2 pages")).toBeVisible();
  await riposte.page.getByRole("button", { name: "Save PDF" }).click();
  await expect(riposte.page.getByRole("alert")).toContainText("party.pdf");
  expect(paperOf(pdf)).toBe("A4");

  await riposte.menu("print-party");
  await riposte.page.getByRole("button", { name: "Letter" }).click();
  await riposte.quit();
  await riposte.start();
  await riposte.answerFileDialogs(pdf);
  await riposte.page.getByRole("button", { name: "Print", exact: true }).click();
  await riposte.page.getByRole("button", { name: "Save PDF" }).click();
  await expect(riposte.page.getByRole("alert")).toContainText("party.pdf");
  expect(paperOf(pdf)).toBe("letter");
  expect(pagesOf(pdf)).toEqual([expect.stringContaining("Ada"), expect.stringContaining("Bram")]);
});

test("Enter hands the laid-out pages to the system's printing", async ({ launch }) => {
  const riposte = await launch({ state: withParty(games[0], [{ name: "Ada" }]) });
  await riposte.app.evaluate(({ app }) => {
    app.on("web-contents-created", (_event, page) => {
      page.print = async (_options, done) => {
        globalThis.printed = await page.executeJavaScript("document.body.innerText");
        done(true, "");
      };
    });
  });
  await riposte.page.getByRole("button", { name: "Print", exact: true }).click();
  await expect(riposte.page.getByText("1 page")).toBeVisible();
  await riposte.page.keyboard.press("Enter");
  await expect(riposte.page.getByRole("alert")).toContainText("Sent to the printer");
  expect(await riposte.app.evaluate(() => globalThis.printed)).toContain("Ada");
});

test("a blank sheet, a roster of foes and the rules in use", async ({ launch, folder }) => {
  const game = gameNamed("martial");
  const foes = game.stockFoes().map((foe, row) => ({
    type: "placeFoes",
    profile: { ...foe, gmNotes: "Doppelganger" },
    count: 2,
    at: { x: 16, y: row + 2 },
  }));
  const state = executeAll(
    newCampaign(game, "Test", 1),
    { type: "useRules", rules: ["flanking", "wounded", "stagger", "range", "damage-types"] },
    ...foes,
  );
  const riposte = await launch({ state });

  async function print(what) {
    const pdf = path.join(folder, `${what}.pdf`);
    await riposte.answerFileDialogs(pdf);
    await riposte.page.getByRole("button", { name: "Print", exact: true }).click();
    await riposte.page.getByRole("dialog").getByRole("button", { name: what }).click();
    await riposte.page.getByRole("button", { name: "Save PDF" }).click();
    await expect.poll(() => existsSync(pdf), { timeout: 30_000 }).toBe(true);
    await expect(riposte.page.getByRole("dialog")).toBeHidden();
    return pagesOf(pdf);
  }

  expect(await print("Blank sheet")).toEqual([expect.stringMatching(/Willpower[\s\S]*Weapons/)]);

  const roster = await print("Foe roster");
  expect(roster).toHaveLength(1);
  for (const { name } of game.stockFoes()) expect(roster[0]).toContain(name);
  expect(roster[0]).not.toContain("Doppelganger");

  const reference = squeezed((await print("Rules reference")).join(""));
  const explanationOf = (id) => squeezed(game.rules.find((rule) => rule.id === id).explanation);
  expect(reference).toContain(explanationOf("flanking"));
  expect(reference).toContain(explanationOf("critical-hit"));
  expect(reference).not.toContain(explanationOf("back-attack"));
});
