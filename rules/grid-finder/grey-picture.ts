/** A decoded picture, read a few rows at a time so that no second copy of it is needed. */
export interface Pixels {
  width: number;
  height: number;
  /** Red, green, blue and alpha for each pixel of these rows. */
  rows(top: number, count: number): Uint8ClampedArray;
}

export interface GreyPicture {
  width: number;
  height: number;
  /** From 0 to 255, row by row. */
  levels: Float32Array;
  /** How many of the original's pixels lie along one of these. */
  scale: number;
}

const MOST_PIXELS = 4_300_000;
const ROWS_AT_ONCE = 64;
/** Both black and white lines show against this, where the picture is transparent. */
const BACKING = 128;

/** Shrinks by averaging, since sampling would skip lines one pixel wide. */
export function greyOf(pixels: Pixels): GreyPicture {
  const scale = Math.ceil(Math.sqrt((pixels.width * pixels.height) / MOST_PIXELS));
  const [width, height] = [Math.floor(pixels.width / scale), Math.floor(pixels.height / scale)];
  const levels = new Float32Array(width * height);
  for (let top = 0; top < height; top += ROWS_AT_ONCE) {
    const count = Math.min(ROWS_AT_ONCE, height - top) * scale;
    const rgba = pixels.rows(top * scale, count);
    for (let row = 0; row < count; row++) {
      const start = (top + Math.floor(row / scale)) * width;
      addRow(rgba.subarray(row * pixels.width * 4), levels.subarray(start, start + width), scale);
    }
  }
  return { width, height, levels, scale };
}

function addRow(rgba: Uint8ClampedArray, levels: Float32Array, scale: number): void {
  const weight = 1 / (4 * 255 * scale * scale);
  let at = 0;
  for (let x = 0; x < levels.length; x++) {
    let sum = 0;
    for (const end = at + 4 * scale; at < end; at += 4) {
      const alpha = rgba[at + 3] ?? 0;
      const colour = (rgba[at] ?? 0) + 2 * (rgba[at + 1] ?? 0) + (rgba[at + 2] ?? 0);
      sum += colour * alpha + 4 * BACKING * (255 - alpha);
    }
    levels[x] = (levels[x] ?? 0) + sum * weight;
  }
}

export function halved(picture: GreyPicture): GreyPicture {
  const [width, height] = [picture.width >> 1, picture.height >> 1];
  const pairAt = (at: number) => (picture.levels[at] ?? 0) + (picture.levels[at + 1] ?? 0);
  const levels = new Float32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const above = 2 * (y * picture.width + x);
      levels[y * width + x] = (pairAt(above) + pairAt(above + picture.width)) / 4;
    }
  }
  return { width, height, levels, scale: picture.scale * 2 };
}
