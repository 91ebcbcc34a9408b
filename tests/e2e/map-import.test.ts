import { writeFileSync } from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "./support";

/** Red on the left and blue on the right, drawn by the app's own browser. */
async function paint(page, width, height, type = "image/png") {
  const url = await page.evaluate(
    ([width, height, type]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const context = canvas.getContext("2d", { willReadFrequently: true });
      context.fillStyle = "red";
      context.fillRect(0, 0, width / 2, height);
      context.fillStyle = "blue";
      context.fillRect(width / 2, 0, width / 2, height / 2);
      return canvas.toDataURL(type);
    },
    [width, height, type],
  );
  return Buffer.from(url.split(",")[1], "base64");
}

/** A tile's size, and what is at its top-left, top-right and bottom-right. */
function lookAt(page, tile) {
  return page.evaluate(async (tile) => {
    const bitmap = await createImageBitmap(await (await fetch(`riposte://picture/${tile}`)).blob());
    const { width, height } = bitmap;
    const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    context.drawImage(bitmap, 0, 0);
    const colourAt = ([x, y]) => {
      const [red, , blue, alpha] = context.getImageData(x, y, 1, 1).data;
      return Object.entries({ clear: 255 - alpha, red, blue }).find(([, level]) => level > 240)?.[0];
    };
    return [
      width,
      height,
      ...[
        [0, 0],
        [width - 1, 0],
        [width - 1, height - 1],
      ].map(colourAt),
    ].join(" ");
  }, tile);
}

function save(folder, name, content) {
  writeFileSync(path.join(folder, name), content);
  return { path: path.join(folder, name) };
}

async function tileCount(riposte) {
  const database = new Database((await riposte.campaign()).file, { readonly: true });
  const count = database.prepare("SELECT count(*) FROM tiles").pluck().get();
  database.close();
  return count;
}

test("a map's picture is served as a pyramid of tiles", async ({ launch, folder }) => {
  const riposte = await launch();
  const file = {
    resolution: { map_origin: { x: 1, y: 1 }, map_size: { x: 13, y: 7 } },
    line_of_sight: [
      [
        { x: 2, y: 2 },
        { x: 5, y: 2 },
      ],
    ],
    image: (await paint(riposte.page, 1301, 700)).toString("base64"),
  };
  const [map] = await riposte.call("maps.import", save(folder, "old_crypt.dd2vtt", JSON.stringify(file)));
  expect(map).toMatchObject({
    name: "Old crypt",
    size: { width: 13, height: 7 },
    picture: { width: 1301, height: 700 },
    barriers: [{ kind: "wall", from: { x: 1, y: 1 }, to: { x: 4, y: 1 } }],
  });
  const tiles = ["0/0/0", "0/2/1", "1/1/0", "2/0/0"].map((tile) =>
    lookAt(riposte.page, `${map.picture.id}/${tile}`),
  );
  expect(await Promise.all(tiles)).toEqual([
    "512 512 red red red",
    "277 188 clear clear clear",
    "139 350 blue blue clear",
    "326 175 red blue clear",
  ]);
});

test("a portrait is shrunk to one tile", async ({ launch, folder }) => {
  const riposte = await launch();
  const portrait = await riposte.call(
    "maps.portrait",
    save(folder, "face.webp", await paint(riposte.page, 1000, 2000, "image/webp")),
  );
  expect(await lookAt(riposte.page, `${portrait.id}/0/0/0`)).toBe("256 512 red blue clear");
  await expect(riposte.call("maps.portrait", save(folder, "face.png", "words"))).rejects.toThrow(
    "must be a PNG",
  );
});

test("an import that fails or is cancelled leaves no tiles and no window", async ({ launch, folder }) => {
  const riposte = await launch();
  const before = await tileCount(riposte);
  const picture = await paint(riposte.page, 5000, 5000, "image/jpeg");
  await expect(
    riposte.call("maps.import", save(folder, "cut.jpg", picture.subarray(0, 1000))),
  ).rejects.toThrow("cut short");
  await expect(riposte.call("maps.import", save(folder, "empty.dd2vtt", ""))).rejects.toThrow("empty");

  await riposte.page.evaluate(() => {
    window.riposte.on("maps.progress", ({ done }) => done && window.riposte.call("maps.cancel"));
  });
  expect(await riposte.call("maps.import", save(folder, "field.jpg", picture))).toBeUndefined();
  expect(await tileCount(riposte)).toBe(before);
  await expect.poll(() => riposte.app.windows().length).toBe(1);
});
