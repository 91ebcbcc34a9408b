import { type Container, Sprite, type Texture } from "pixi.js";
import { cellKey, centreOf, type Grid } from "../../../rules/geometry";
import { fillEdged } from "../canvas";
import { type Lens, place } from "../lens";
import type { PipsMark } from "../marks";
import { PaintedSprite } from "../painted-sprite";
import { PIP_PATHS, TONES } from "../palette";

/** A pip's width, as a share of a cell's. */
const PIP_SHARE = 0.44;

/** One painting of each glyph in each tone, shared by all its pips. */
export class PipArt {
  private readonly paintings = new Map<string, { sprite: PaintedSprite; pixels: number }>();

  textureOf({ glyph, tone }: PipsMark, pixels: number): Texture {
    const key = `${glyph} ${tone}`;
    const known = this.paintings.get(key);
    const sprite = known?.sprite ?? new PaintedSprite();
    if (known?.pixels !== pixels) {
      sprite.paint(pixels, pixels, (pen) => {
        pen.scale(pixels / 18, pixels / 18);
        pen.translate(1, 1);
        fillEdged(pen, new Path2D(PIP_PATHS[glyph]), TONES[tone], "#14161ab0", 1.3);
      });
      this.paintings.set(key, { sprite, pixels });
    }
    return sprite.texture;
  }

  destroy(): void {
    for (const { sprite } of this.paintings.values()) sprite.destroy();
  }
}

export function drawPips(parent: Container, marks: PipsMark[], art: PipArt, grid: Grid, lens: Lens): void {
  for (const old of parent.removeChildren()) old.destroy();
  const pixels = Math.ceil(grid.size * PIP_SHARE * lens.paintScale);
  const size = (pixels * lens.scale) / lens.paintScale;
  const pips = marks.flatMap((mark) => {
    const texture = art.textureOf(mark, pixels);
    return mark.cells.map((cell) => ({ cell, texture }));
  });
  for (const together of Map.groupBy(pips, ({ cell }) => cellKey(cell)).values()) {
    const spacing = size * Math.min(0.7, 1.9 / together.length);
    for (const [index, { cell, texture }] of together.entries()) {
      const { x, y } = place(lens, centreOf(grid, cell));
      const left = x - size / 2 + (index - (together.length - 1) / 2) * spacing;
      const pip = parent.addChild(new Sprite(texture));
      pip.position.set(Math.round(left), Math.round(y - size / 2));
      pip.setSize(size);
    }
  }
}
