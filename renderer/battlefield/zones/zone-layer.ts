import { Container } from "pixi.js";
import { boxAround, centreOf, type Grid, type Rect, rectOf } from "../../../rules/geometry";
import type { Lens } from "../lens";
import { PaintedSprite } from "../painted-sprite";
import type { Scene, SceneZone } from "../scene";
import { overlaps } from "../view";
import { paintZone } from "./paint-zone";

const MOST_PIXELS = 1_500_000;
const MOST_DETAIL = 160;

type Piece = { zone: SceneZone; sprite: PaintedSprite; ground: Rect; detail?: number };

const looksAlike = (a: SceneZone, b: SceneZone) =>
  a.cells === b.cells && a.look === b.look && a.secret === b.secret;

/** Each zone is painted once for a zoom, and then only placed. */
export class ZoneLayer {
  readonly view = new Container();
  private pieces: Piece[] = [];
  private grid?: Grid;

  show({ zones = [], map: { grid } }: Scene): void {
    const kept = grid === this.grid ? this.pieces : [];
    const pieces = zones.map(
      (zone) => kept.find((piece) => looksAlike(piece.zone, zone)) ?? this.pieceFor(zone, grid),
    );
    for (const piece of this.pieces) if (!pieces.includes(piece)) piece.sprite.destroy();
    Object.assign(this, { pieces: [...new Set(pieces)], grid });
  }

  draw(lens: Lens): void {
    for (const piece of this.pieces) {
      const { sprite, ground } = piece;
      sprite.visible = overlaps(ground, lens.visible);
      if (!sprite.visible) continue;
      const detail = Math.min(
        lens.paintScale,
        MOST_DETAIL,
        Math.sqrt(MOST_PIXELS / (ground.width * ground.height)),
      );
      if (detail !== piece.detail) this.paint(piece, detail);
      sprite.position.set(ground.x * lens.scale, ground.y * lens.scale);
      sprite.scale.set(lens.scale / detail);
    }
  }

  private pieceFor(zone: SceneZone, grid: Grid): Piece {
    const ground = rectOf(
      boxAround(
        zone.cells.map((cell) => centreOf(grid, cell)),
        grid.size,
      ),
    );
    return { zone, ground, sprite: this.view.addChild(new PaintedSprite()) };
  }

  private paint(piece: Piece, detail: number): void {
    const { zone, sprite, ground } = piece;
    piece.detail = detail;
    sprite.paint(ground.width * detail, ground.height * detail, (pen) => {
      pen.setTransform(detail, 0, 0, detail, -ground.x * detail, -ground.y * detail);
      if (this.grid) paintZone(pen, zone, this.grid);
    });
  }
}
