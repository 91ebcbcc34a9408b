import { Container } from "pixi.js";
import { cellKey, centreOf, type Grid, type Point } from "../../../rules/geometry";
import { drawIcon, fillEdged, roundedBox, TURN } from "../canvas";
import { type Lens, place } from "../lens";
import { PaintedSprite } from "../painted-sprite";
import { INK, TONES } from "../palette";
import type { Scene } from "../scene";

/** In cells. An item lies towards a corner, so that it shows beside whoever stands there. */
const ACROSS = 0.56;
const FROM_MIDDLE = 0.33;
const FAN = 0.2;
const MOST_PIXELS = 256;

type Piece = { icon: string; middle: Point; sprite: PaintedSprite; pixels?: number };

/** The weapons that lie on the ground, each on a small diamond that no token or badge looks like. */
export class ItemLayer {
  readonly view = new Container();
  private pieces: Piece[] = [];
  private items: Scene["items"];
  private grid?: Grid;

  show({ items, map: { grid } }: Scene): void {
    if (items === this.items && grid === this.grid) return;
    for (const { sprite } of this.pieces) sprite.destroy();
    const heaps = [...Map.groupBy(items ?? [], ({ at }) => cellKey(at)).values()];
    const pieces = heaps.flatMap((heap) =>
      heap.map(({ at, icon }, index) => {
        const { x, y } = centreOf(grid, at);
        const across = Math.min(index * FAN - FROM_MIDDLE, FROM_MIDDLE);
        const middle = { x: x + across * grid.size, y: y + FROM_MIDDLE * grid.size };
        return { icon, middle, sprite: this.view.addChild(new PaintedSprite({ anchor: 0.5 })) };
      }),
    );
    Object.assign(this, { items, grid, pieces });
  }

  draw(lens: Lens): void {
    const across = ACROSS * (this.grid?.size ?? 0);
    const pixels = Math.ceil(Math.min(across * lens.paintScale, MOST_PIXELS));
    for (const piece of this.pieces) {
      if (piece.pixels !== pixels) this.paint(piece, pixels);
      piece.sprite.scale.set((across * lens.scale) / pixels);
      piece.sprite.position.copyFrom(place(lens, piece.middle));
    }
  }

  private paint(piece: Piece, pixels: number): void {
    piece.pixels = pixels;
    piece.sprite.paint(pixels, pixels, (pen) => {
      pen.translate(pixels / 2, pixels / 2);
      pen.scale(pixels / 100, pixels / 100);
      pen.rotate(TURN / 8);
      fillEdged(pen, roundedBox(-35, -35, 70, 70, 12), TONES.accent, INK, 4);
      pen.rotate(-TURN / 8);
      drawIcon(pen, piece.icon, { x: 0, y: 0 }, 56, INK);
    });
  }
}
