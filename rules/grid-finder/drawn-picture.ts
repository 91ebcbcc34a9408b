// Pictures to try the grid finder on, in tests and in the benchmark.
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import {
  boxAround,
  cellsWithin,
  cornersOf,
  type Grid,
  lengthBetween,
  type Rect,
  type Segment,
} from "../geometry";
import { sidesOf } from "../geometry/grid/segments";
import type { Pixels } from "./grey-picture";

export interface Pen {
  /** In pixels. */
  width?: number;
  /** How much of the way to black it goes or, if negative, to white. */
  ink?: number;
  /** The length of each dash, and of each gap. */
  dash?: number;
}

export class DrawnPicture implements Pixels {
  constructor(
    readonly width: number,
    readonly height: number,
    private readonly levels: Uint8ClampedArray = mottled(width, height),
  ) {}

  grid(
    grid: Grid,
    pen: Pen = {},
    within: Rect = { x: 0, y: 0, width: this.width, height: this.height },
  ): this {
    const sides = cellsWithin(grid, within).flatMap((cell) => sidesOf(cornersOf(grid, cell)));
    return this.lines(sides, pen);
  }

  lines(lines: Segment[], pen: Pen = {}): this {
    const { ink = 0.4 } = pen;
    const cover = new Uint8ClampedArray(this.levels.length);
    for (const line of lines) this.trace(line, pen, cover);
    for (let at = 0; at < cover.length; at++) {
      const level = this.levels[at] ?? 0;
      this.levels[at] = level - ((cover[at] ?? 0) / 255) * ink * (ink > 0 ? level : 255 - level);
    }
    return this;
  }

  rows(top: number, count: number): Uint8ClampedArray {
    const greys = this.levels.subarray(top * this.width, (top + count) * this.width);
    const rgba = new Uint32Array(greys.length);
    for (let at = 0; at < greys.length; at++) rgba[at] = 0xff000000 + 0x010101 * (greys[at] ?? 0);
    return new Uint8ClampedArray(rgba.buffer);
  }

  private trace({ from, to }: Segment, { width = 1.5, dash }: Pen, cover: Uint8ClampedArray): void {
    const length = lengthBetween(from, to);
    const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
    const box = boxAround([from, to], width);
    for (let y = Math.max(0, Math.floor(box.minY)); y < Math.min(this.height, box.maxY); y++) {
      for (let x = Math.max(0, Math.floor(box.minX)); x < Math.min(this.width, box.maxX); x++) {
        const along = (x + 0.5 - from.x) * dx + (y + 0.5 - from.y) * dy;
        const aside = Math.abs((x + 0.5 - from.x) * dy - (y + 0.5 - from.y) * dx);
        // From the middle, so that the two cells that share a side agree on its dashes.
        const isGap = dash && Math.round(Math.abs(along - length / 2) / dash) % 2 === 1;
        if (isGap || along < 0 || along > length) continue;
        const at = y * this.width + x;
        cover[at] = Math.max(cover[at] ?? 0, 255 * Math.min(width, width / 2 + 0.5 - aside));
      }
    }
  }
}

/** Broad light and shade, with grain. */
function mottled(width: number, height: number): Uint8ClampedArray {
  const random = xoroshiro128plus(width + height);
  const levels = new Uint8ClampedArray(width * height);
  for (let at = 0; at < levels.length; at++) {
    const [x, y] = [at % width, at / width];
    levels[at] = 120 + 40 * Math.sin(x / 97 + 2 * Math.sin(y / 61)) + 24 * uniformFloat64(random);
  }
  return levels;
}
