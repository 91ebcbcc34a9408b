import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { mapFilesIn } from "./folders";
import { openMaps } from "./open-map";

const PNG = Buffer.from("89504e470d0a1a0a0000000d49484452000003e8000003200806000000", "hex");
const sceneOn = (img) => JSON.stringify({ width: 1000, height: 800, grid: 100, walls: [], img });

/** Gives a way to name the files. */
function folderOf(files) {
  const folder = mkdtempSync(path.join(tmpdir(), "riposte-maps-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const at = (name) => path.join(folder, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(at(name)), { recursive: true });
    writeFileSync(at(name), content);
  }
  return at;
}

describe("a scene's picture", () => {
  test.each([
    ["the one that it names", "worlds/maps/Old%20Gate.png?v=2", "old gate.png"],
    ["that one in another format", "C:\\Maps\\Old_Gate.webp", "Old Gate.png"],
    ["one with the scene's own name", "", "scene.png"],
  ])("may lie beside it as %s", async (_, named, file) => {
    const at = folderOf({ "scene.json": sceneOn(named), "a.png": PNG, [file]: PNG });
    expect(await openMaps({ path: at("scene.json") })).toMatchObject([
      { pictureFile: at(file), picture: { width: 1000 } },
    ]);
  });

  test("may have any name if the two are dropped together", async () => {
    const at = folderOf({ "scene.json": sceneOn("gate.webp"), "art/final.png": PNG });
    const [map] = await openMaps({ path: at("scene.json"), companions: [at("art/final.png")] });
    expect(map.pictureFile).toBe(at("art/final.png"));
  });

  test("is never fetched from where the scene points", async () => {
    const at = folderOf({ "maps/scene.json": sceneOn("../private.png"), "private.png": PNG });
    expect((await openMaps({ path: at("maps/scene.json") }))[0].picture).toBeUndefined();
  });

  test("of a compendium is found in its module, and never outside it", async () => {
    const at = folderOf({
      "keep/packs/maps.db": ["modules/keep/art/gate.png", "modules/keep/../private.png"]
        .map(sceneOn)
        .join("\n"),
      "keep/art/gate.png": PNG,
      "private.png": PNG,
    });
    const pictureOf = async (scene) =>
      (await openMaps({ path: at("keep/packs/maps.db"), scene }))[0].pictureFile;
    expect([await pictureOf(0), await pictureOf(1)]).toEqual([at("keep/art/gate.png"), undefined]);
  });

  test("costs the scene nothing if it is damaged", async () => {
    const at = folderOf({ "scene.json": sceneOn("gate.png"), "gate.png": "words" });
    const [map] = await openMaps({ path: at("scene.json") });
    expect(map.remarks).toEqual([expect.stringContaining("“gate.png” was not used")]);
  });
});

test("a folder gives its maps and rosters in order, with pictures last and litter left out", async () => {
  const wanted = ["deep/cave.uvtt", "foes.xlsx", "level 2.json", "level 10.JSON", "a.png"];
  const litter = ["licence.pdf", "._a.png", "~$foes.xlsx", "__MACOSX/a.png", "Thumbs.db"];
  const at = folderOf(Object.fromEntries([...wanted, ...litter].map((name) => [name, ""])));
  expect(await mapFilesIn([at(""), at("a.png")])).toEqual(wanted.map(at));
});

test("a folder with nothing to import says so", async () => {
  await expect(mapFilesIn([folderOf({ "licence.pdf": "" })("")])).rejects.toThrow("no maps");
});
