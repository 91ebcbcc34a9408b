import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { TEST_TOOLS } from "../../build/setup/test-tools.js";
import { openEncounter, rowsIn } from "../../rules/records/lookup";
import { expect, test } from "./support";
import { Hands } from "./support/hands";
import { dropFile } from "./support/map";
import { recordTv, tvOf } from "./support/tv";

const point = (x: number, y: number) => ({ x, y });

/** A hall of 18 × 12 squares with a door in its east wall, as a map editor would export it. */
async function writeHall(page, file: string): Promise<void> {
  const image = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1080, height: 720 });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    context.fillStyle = "tan";
    context.fillRect(0, 0, 1080, 720);
    return canvas.toDataURL().split(",")[1];
  });
  const hall = {
    resolution: { map_origin: point(0, 0), map_size: point(18, 12), pixels_per_grid: 60 },
    line_of_sight: [[point(17, 5), point(17, 1), point(1, 1), point(1, 11), point(17, 11), point(17, 6)]],
    portals: [{ bounds: [point(17, 5), point(17, 6)], closed: true }],
    image,
  };
  writeFileSync(file, JSON.stringify(hall));
}

test("from a dropped map to a printed party, and all still there after a kill", async ({
  launch,
  folder,
}) => {
  const riposte = await launch();
  const gm = new Hands(riposte);

  await test.step("the app opens on a sample fight", async () => {
    await expect(riposte.page.getByRole("heading", { name: "Round 1" })).toBeVisible();
  });

  await test.step("a dropped map brings its picture, walls and door", async () => {
    const file = path.join(folder, "Hall.dd2vtt");
    await writeHall(riposte.page, file);
    await dropFile(riposte.page, file);
    await expect
      .poll(async () => openEncounter(await riposte.state()).name, { timeout: 30_000 })
      .toBe("Hall");
    const state = await riposte.state();
    const { id, map } = openEncounter(state);
    expect(map.picture).toMatchObject({ width: 1080, height: 720 });
    expect(rowsIn(state.barriers, id).map(({ kind }) => kind)).toEqual([...Array(5).fill("wall"), "door"]);
    await gm.click("Fight");
    await expect(riposte.page.getByRole("region", { name: "Combatant" })).toContainText("The scene is set");
  });

  await gm.click("Send to TV");
  const tv = await tvOf(riposte);

  await test.step("the party and some foes are placed", async () => {
    await gm.click("Add combatants");
    await gm.click(gm.button(/Place the party/));
    await gm.clickCell(point(4, 4));
    await gm.click("Add combatants");
    await gm.click("2 × Raider");
    await gm.clickCell(point(13, 8));
    await gm.click(gm.button(/Reveal 2 staged/));
    const places = {
      "Raider 1": point(10, 6),
      "Raider 2": point(14, 6),
      Wren: point(9, 6),
      Brannoc: point(8, 4),
      Isolde: point(3, 6),
    };
    for (const [name, cell] of Object.entries(places)) {
      await gm.drag(name, cell);
      expect((await gm.who(name)).token.at).toEqual(cell);
    }
    await gm.click(gm.button(/^Raider 1/));
    const facesWest = ({ token: { facing } }) => facing.x === -1 && facing.y === 0;
    while (!facesWest(await gm.who("Raider 1"))) await gm.press("e");
  });

  await test.step("the fight starts, on real dice", async () => {
    for (const side of ["party", "foes"] as const) await riposte.run({ type: "setDice", side, typed: true });
    await gm.click("Start the fight");
    for (const face of "66661") await gm.enter(face);
    expect((await gm.fight()).up).toEqual(["Brannoc", "Wren", "Isolde", "Odo"]);
  });

  await test.step("the archer's line shows what is in the way, and whom a miss could hit", async () => {
    await gm.click(gm.button(/^Isolde/));
    await gm.pointAt("Raider 1");
    await expect(gm.card.getByRole("checkbox", { name: /Cover.*Wren/ })).toBeChecked();
    await expect(gm.rulings).toContainText("In the trajectory of a miss");
    await gm.clickToken("Raider 1");
    await gm.enter("1 2");
    await expect(gm.question.getByRole("button", { name: "Raider 2" })).toBeVisible();
    await gm.click("Nobody");
  });

  await test.step("the flank lights up before the drop, on the TV too", async () => {
    const received = await recordTv(riposte);
    await gm.drag("Brannoc", point(11, 6), async () => {
      await expect(gm.rulings).toContainText("Flanking +1");
      await expect(gm.rulings).toContainText("From behind +1");
      expect((await gm.who("Brannoc")).token.at).toEqual(point(8, 4));
      await expect.poll(async () => (await received()).join()).toContain('"cell":{"x":11,"y":6}');
    });
  });

  const raider = async () => (await gm.who("Raider 1")).status;

  await test.step("the raider falls, and one undo brings him back", async () => {
    await gm.clickToken("Raider 1");
    await expect(gm.card.getByRole("checkbox", { name: /Flanking.*Wren/ })).toBeChecked();
    for (const dice of ["6 6", "2", "3 2"]) await gm.enter(dice);
    // The party shares one count, and a blow takes hold when that ends.
    while ((await gm.fight()).up.length > 1) await gm.press("n");
    expect(await raider()).toMatchObject({ hp: 8 });
    await gm.press("n");
    await gm.settleQuestions();
    expect(await raider()).toMatchObject({ hp: 0 });
    await expect(tv.getByRole("status").first()).toContainText("Raider 1");
    await gm.click(gm.button(/^Undo/));
    expect(await raider()).toMatchObject({ hp: 8, posture: "standing" });
  });

  await test.step("the party is printed", async () => {
    const pdf = path.join(folder, "party.pdf");
    await riposte.answerFileDialogs(pdf);
    await gm.click("Print");
    await gm.click(gm.button(/Save PDF/));
    await expect(riposte.page.getByRole("alert")).toContainText("party.pdf");
    if (!TEST_TOOLS.poppler.isHere()) return;
    expect(execFileSync("pdftotext", [pdf, "-"], { encoding: "utf8" })).toMatch(
      /Brannoc.*Wren.*Isolde.*Odo/s,
    );
  });

  await test.step("after a kill everything is there, even the redo", async () => {
    const before = await riposte.campaign();
    const state = await riposte.state();
    await riposte.kill();
    await riposte.start();
    expect(await riposte.state()).toEqual(state);
    expect((await riposte.campaign()).log).toEqual(before.log);
    await gm.click(gm.button(/^Redo/));
    expect(await raider()).toMatchObject({ hp: 0 });
  });
});
