// The app decodes pictures with Chromium, which `inspect` runs without. These are the same formats as WebAssembly.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type { Pixels } from "../../rules/grid-finder/grey-picture";
import { pictureFormatOf } from "../maps/picture-header";

type Decoded = { width: number; height: number; data: Uint8ClampedArray };

const DECODERS = {
  PNG: { load: () => import("@jsquash/png/decode.js"), code: "@jsquash/png/codec/pkg/squoosh_png_bg.wasm" },
  JPG: { load: () => import("@jsquash/jpeg/decode.js"), code: "@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm" },
  WEBP: { load: () => import("@jsquash/webp/decode.js"), code: "@jsquash/webp/codec/dec/webp_dec.wasm" },
};

/** For each EXIF orientation from 2 on: whether rows become columns, and which of the stored axes run backwards. */
const ORIENTATIONS = ["x", "xy", "y", "turn", "turn y", "turn xy", "turn x"];

async function decode(bytes: Uint8Array, format: keyof typeof DECODERS): Promise<Decoded> {
  const { load, code } = DECODERS[format];
  const decoder = await load();
  const wasm = await WebAssembly.compile(await readFile(createRequire(import.meta.url).resolve(code)));
  // Otherwise a decoder prints its own complaints. Their declared types lack this form of the call.
  await Reflect.apply(decoder.init, undefined, [wasm, { printErr() {} }]);
  return decoder.default(new Uint8Array(bytes).buffer);
}

async function orientationOf(bytes: Uint8Array): Promise<string> {
  const { default: exif } = await import("exifreader");
  const tags = await exif.load(Buffer.from(bytes), { async: true }).catch(() => undefined);
  return ORIENTATIONS[Number(tags?.Orientation?.value) - 2] ?? "";
}

function upright(stored: Decoded, orientation: string): Decoded {
  if (orientation === "") return stored;
  const [isTurned, flipsX, flipsY] = ["turn", "x", "y"].map((part) => orientation.includes(part));
  const [width, height] = isTurned ? [stored.height, stored.width] : [stored.width, stored.height];
  const from = new Uint32Array(stored.data.slice().buffer);
  const to = from.map((_, at) => {
    const [column, row] = [at % width, Math.floor(at / width)];
    const [x, y] = isTurned ? [row, column] : [column, row];
    return (
      from[(flipsY ? stored.height - 1 - y : y) * stored.width + (flipsX ? stored.width - 1 - x : x)] ?? 0
    );
  });
  return { width, height, data: new Uint8ClampedArray(to.buffer) };
}

/** The picture as the app would show it. Chromium turns a PNG or JPEG as its EXIF says, but not a WebP. */
export async function pixelsOf(bytes: Uint8Array): Promise<Pixels> {
  const name = pictureFormatOf(bytes);
  const format = name === "PNG" || name === "JPG" ? name : "WEBP";
  const orientation = format === "WEBP" ? "" : await orientationOf(bytes);
  const { width, height, data } = upright(await decode(bytes, format), orientation);
  return { width, height, rows: (top, count) => data.subarray(top * width * 4, (top + count) * width * 4) };
}
