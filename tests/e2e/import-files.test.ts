import { mkdirSync } from "node:fs";
import path from "node:path";
import { crc32 } from "node:zlib";
import { newCampaign } from "../../rules/engine/core/new-campaign";
import { encountersOf, openEncounter, rowsIn } from "../../rules/records/lookup";
import { sampleCampaign } from "../../rules/samples";
import { expect, test } from "./support";
import { Hands } from "./support/hands";
import { dropFile } from "./support/map";
import { paint, save } from "./support/pictures";

const SCENE = JSON.stringify({
  name: "Gate",
  width: 600,
  height: 400,
  padding: 0,
  grid: { size: 50, type: 1, distance: 5 },
  background: { src: "worlds/keep/gate-art.png" },
  walls: [{ c: [50, 200, 100, 200], door: 2 }],
  lights: [{ x: 100, y: 100, config: { bright: 10, dim: 20 } }],
});

const DUNGEON = JSON.stringify({
  title: "The Vault",
  story: "Long shut.",
  rects: [{ x: -3, y: -3, w: 5, h: 5 }],
  columns: [{ x: -1, y: -1 }],
  notes: [{ ref: "1", text: "A chest.", pos: { x: 0.5, y: 0.5 } }],
});

/** Adds the note with which a camera says that it was held on its side. */
function turned(png) {
  const chunk = Buffer.from(`65584966${"4d4d002a00000008"}0001${"011200030000000100060000"}00000000`, "hex");
  const [length, check] = [chunk.length - 4, crc32(chunk)].map((value) =>
    Buffer.from(value.toString(16).padStart(8, "0"), "hex"),
  );
  const AFTER_HEADER = 33;
  return Buffer.concat([png.subarray(0, AFTER_HEADER), length, chunk, check, png.subarray(AFTER_HEADER)]);
}

test("a picture's grid is offered at once, and can be nudged", async ({ launch, folder }) => {
  const riposte = await launch();
  const { page } = riposte;
  const hands = new Hands(riposte);
  const panel = page.getByRole("form", { name: "Align the grid" });
  const openMap = async () => openEncounter(await riposte.state()).map;
  await hands.button("Add combatants").waitFor();
  const picture = await paint(page, 810, 570, 40.5);

  await dropFile(page, save(folder, "yard.png", picture));
  await expect(panel).toContainText("found in the picture");
  await expect(panel.getByRole("textbox")).toBeFocused();
  await hands.press("Shift+ArrowRight");
  await hands.press("Enter");
  await expect(panel).toBeHidden();
  expect(await openMap()).toMatchObject({
    size: { width: expect.closeTo(20, 1) },
    grid: {
      kind: "square",
      origin: { x: expect.closeTo(20 / 40.5 + 0.25, 1), y: expect.closeTo(30 / 40.5, 1) },
    },
  });

  await test.step("also when its EXIF turns it", async () => {
    await dropFile(page, save(folder, "photo.png", turned(picture)));
    await expect(panel).toContainText("found in the picture");
    expect(await openMap()).toMatchObject({
      picture: { width: 570, height: 810 },
      size: { width: expect.closeTo(570 / 40.5, 1), height: expect.closeTo(20, 1) },
    });
  });
});

test("a scene dropped with its picture is one map, which starts bright and offers darkness", async ({
  launch,
  folder,
}) => {
  const riposte = await launch();
  const hands = new Hands(riposte);
  await hands.button("Add combatants").waitFor();
  const before = (await riposte.state()).encounters.size;
  await dropFile(riposte.page, [
    save(folder, "final.png", await paint(riposte.page, 300, 200)),
    save(folder, "scene.json", SCENE),
  ]);
  await expect(riposte.page.getByRole("alert")).toContainText("1 light");
  const state = await riposte.state();
  const { id, map, light } = openEncounter(state);
  expect([state.encounters.size - before, light]).toEqual([1, undefined]);
  expect(map).toMatchObject({ size: { width: 12, height: 8 }, picture: { width: 300 } });
  expect(rowsIn(state.barriers, id)).toMatchObject([{ door: "secret" }]);
  expect(rowsIn(state.lights, id)).toMatchObject([{ at: { x: 2, y: 2 }, bright: 10, dim: 20 }]);

  await hands.press("Enter");
  await expect.poll(async () => openEncounter(await riposte.state()).light).toBe("dark");
});

test("of a dropped folder, the broken file is named and the rest arrive", async ({ launch, folder }) => {
  const riposte = await launch();
  const { page } = riposte;
  await new Hands(riposte).button("Add combatants").waitFor();
  const before = (await riposte.state()).encounters.size;
  const pack = path.join(folder, "pack");
  mkdirSync(pack);
  const plain = await paint(page, 300, 200);
  const files = {
    "1 scene.json": SCENE,
    "2 broken.dd2vtt": SCENE.slice(0, 40),
    "3 vault.json": DUNGEON,
    "foes.csv": "Name,HP\nMarsh toad,7\n",
    "gate-art.png": plain,
    "meadow.png": plain,
  };
  for (const [name, content] of Object.entries(files)) save(pack, name, content);

  await dropFile(page, pack);
  const report = page.getByRole("dialog", { name: "1 file could not be read" });
  await expect(report).toContainText("Added 3 encounters and 1 character", { timeout: 30_000 });
  await expect(report.getByRole("listitem")).toHaveText([
    /^2 broken.dd2vtt: .*cut short/,
    /^Meadow: No grid/,
  ]);
  const state = await riposte.state();
  const added = encountersOf(state).slice(before);
  expect(added).toMatchObject([
    { name: "Gate", map: { picture: { width: 300 } } },
    { name: "The Vault", notes: "Long shut." },
    { name: "Meadow" },
  ]);
  expect(["pins", "props", "patches"].map((table) => rowsIn(state[table], added[1].id))).toMatchObject([
    [{ text: "A chest." }],
    [{ kind: "pillar" }],
    [{ room: true }],
  ]);
});

test("a compendium offers its scenes, and a remark on several is made once", async ({ launch, folder }) => {
  const riposte = await launch({ state: newCampaign(sampleCampaign("martial").game, "New", 1) });
  const { page } = riposte;
  await new Hands(riposte).button("Add combatants").waitFor();
  const scenes = ["Gate", "Well", "Yard"].map((name) => JSON.stringify({ ...JSON.parse(SCENE), name }));
  await dropFile(page, save(folder, "maps.db", scenes.join("\n")));
  await page.getByRole("checkbox", { name: "Well" }).uncheck();
  await page.getByRole("button", { name: "Import 2 scenes" }).click();
  const report = page.getByRole("dialog", { name: "Check these" });
  await expect(report.getByRole("listitem")).toHaveText([/^Gate and Yard: It has walls but no picture/]);
  expect(encountersOf(await riposte.state())).toMatchObject([{ name: "Gate" }, { name: "Yard" }]);
});
