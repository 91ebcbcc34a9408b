import { afterEach, expect, test, vi } from "vitest";
import { paintPicture } from "../backdrop/picture";
import { TileCache } from "./tile-cache";

afterEach(() => vi.unstubAllGlobals());

const SIDE = 512;
const pen = new Proxy({}, { get: () => () => {} });

/** Paints a screen in squares as the backdrop does, a frame for every few tiles that arrive. */
async function paintScreen(screen, picture, area, scale) {
  const arrivals = [];
  const loads = [];
  let held = 0;
  vi.stubGlobal("fetch", (address) => {
    loads.push(address);
    return new Promise((resolve) => arrivals.push(() => resolve({ blob() {} })));
  });
  vi.stubGlobal("createImageBitmap", () => {
    held++;
    return { close: () => held-- };
  });

  const cache = new TileCache(() => {});
  const span = SIDE / scale;
  let squares = [];
  for (let y = 0; y < screen.height; y += SIDE) {
    for (let x = 0; x < screen.width; x += SIDE) {
      squares.push({ rect: { x: x / scale, y: y / scale, width: span, height: span }, isDue: () => true });
    }
  }
  for (let frame = 0; frame < 500 && squares.length > 0; frame++) {
    for (const square of squares.filter(({ isDue }) => isDue())) {
      square.isDue = paintPicture({ pen, rect: square.rect, scale }, picture, area, cache);
    }
    squares = squares.filter(({ isDue }) => isDue);
    cache.endFrame();
    for (const arrive of arrivals.splice(0, 8)) arrive();
    await new Promise(setImmediate);
  }
  cache.endFrame();
  return { unfinished: squares.length, loadedTwice: loads.length - new Set(loads).size, held };
}

test.each([
  ["4K", { width: 3840, height: 2160 }, { width: 8960, height: 6400 }, 80],
  ["8K", { width: 7680, height: 4320 }, { width: 14_000, height: 10_000 }, 116],
  ["8K, with the picture squashed", { width: 7680, height: 4320 }, { width: 8000, height: 16_000 }, 110],
])("a screen that needs more tiles than are kept loads each once: %s", async (_, screen, size, scale) => {
  const area = { x: 0, y: 0, width: 70, height: 50 };
  const result = await paintScreen(screen, { id: "map", ...size }, area, scale);
  expect(result).toEqual({ unfinished: 0, loadedTwice: 0, held: 96 });
});
