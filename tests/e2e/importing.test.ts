import { snapPoint } from "../../rules/geometry";
import { openEncounter, rowsIn } from "../../rules/records/lookup";
import { expect, test } from "./support";
import { Hands } from "./support/hands";
import { dropFile, onScreen } from "./support/map";
import { paint, save } from "./support/pictures";

async function savePicture({ page, folder }, name, width, height) {
  return save(folder, name, await paint(page, width, height));
}

const vtt = (image) =>
  JSON.stringify({
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 12, y: 8 } },
    line_of_sight: [
      [
        { x: 1, y: 4 },
        { x: 11, y: 4 },
      ],
    ],
    portals: [
      {
        bounds: [
          { x: 5, y: 4 },
          { x: 6, y: 4 },
        ],
        closed: true,
      },
    ],
    image,
  });

const openMap = async (riposte) => openEncounter(await riposte.state()).map;

test("a dropped Universal VTT file is a new encounter in one step, and a broken one changes nothing", async ({
  launch,
  folder,
}) => {
  const riposte = await launch();
  const { page } = riposte;
  const hands = new Hands(riposte);
  await hands.button("Add combatants").waitFor();
  const before = await riposte.state();

  await dropFile(page, save(folder, "empty.dd2vtt", ""));
  await expect(page.getByRole("alert")).toContainText("empty");
  expect((await riposte.campaign()).undo).toBeFalsy();

  await dropFile(
    page,
    save(folder, "old_tomb.dd2vtt", vtt((await paint(page, 600, 400)).toString("base64"))),
  );
  await hands.button("Encounter: Old tomb").waitFor();
  const state = await riposte.state();
  const { id, map } = openEncounter(state);
  expect(map).toMatchObject({ size: { width: 12, height: 8 }, picture: { width: 600 } });
  expect(
    rowsIn(state.barriers, id)
      .map(({ kind }) => kind)
      .sort(),
  ).toEqual(["door", "wall", "wall"]);

  await hands.click("Undo: Import Old tomb");
  expect((await riposte.state()).encounters).toEqual(before.encounters);
});

test("a map without a picture takes the next one that is dropped", async ({ launch, folder }) => {
  const riposte = await launch({ args: [save(folder, "cave.uvtt", vtt(""))] });
  await expect(riposte.page.getByRole("alert")).toContainText("no picture");
  await dropFile(riposte.page, await savePicture(riposte, "cave.png", 900, 600));
  await new Hands(riposte).click("Put it under these walls");
  expect(openEncounter(await riposte.state())).toMatchObject({
    name: "Cave",
    map: { size: { width: 12, height: 8 }, picture: { width: 900 } },
  });
});

test("a picture is imported and aligned within five inputs", async ({ launch }) => {
  const riposte = await launch();
  const { page } = riposte;
  const hands = new Hands(riposte);
  const panel = page.getByRole("form", { name: "Align the grid" });
  const THE_DROP = 1;
  await hands.button("Add combatants").waitFor();

  await test.step("from its name", async () => {
    await dropFile(page, await savePicture(riposte, "Crypt 22x11.png", 1000, 500));
    await expect(panel).toContainText("from the file’s name");
    await hands.press("Enter");
    await expect(panel).toBeHidden();
    expect((await openMap(riposte)).size).toEqual({ width: 22, height: 11 });
  });

  await test.step("from two crossings, 19 cells of 47.3 pixels apart", async () => {
    await dropFile(page, await savePicture(riposte, "scan.png", 1013, 707));
    await panel.waitFor();
    const crossing = (column, row, { size }) => ({
      x: ((21 + 47.3 * column) * size.width) / 1013,
      y: ((13 + 47.3 * row) * size.height) / 707,
    });
    const guessed = await openMap(riposte);
    const pins = [crossing(1, 1, guessed), crossing(20, 13, guessed)];
    for (const pin of pins) {
      const { x, y } = await onScreen(page, pin);
      await page.mouse.click(x, y);
    }
    const typed = await hands.count(() => hands.enter("19"));
    expect(THE_DROP + pins.length + typed).toBeLessThanOrEqual(5);
    await expect(panel).toBeHidden();
    const map = await openMap(riposte);
    expect(map.size.width).toBeCloseTo(1013 / 47.3, 1);
    const far = crossing(20, 14, map);
    expect(snapPoint(map.grid, far)).toEqual({ x: expect.closeTo(far.x, 1), y: expect.closeTo(far.y, 1) });
  });
});

test("a pasted picture takes hexes", async ({ launch }) => {
  const riposte = await launch();
  const hands = new Hands(riposte);
  await hands.button("Add combatants").waitFor();
  await riposte.page.evaluate(
    (base64) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([Uint8Array.fromBase64(base64)], "image.png", { type: "image/png" }));
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    (await paint(riposte.page, 900, 610)).toString("base64"),
  );
  await hands.click(riposte.page.getByRole("form", { name: "Align the grid" }).getByText("Flat hexes"));
  await hands.enter("12.5");
  await expect
    .poll(() => openMap(riposte))
    .toMatchObject({
      size: { width: expect.closeTo((12.5 * Math.sqrt(3)) / 2) },
      grid: { kind: "hex-flat" },
    });
});
