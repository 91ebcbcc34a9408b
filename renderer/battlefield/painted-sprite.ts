import { CanvasSource, Sprite, Texture } from "pixi.js";
import { createPen, type Pen } from "./canvas";

/**
 * A sprite that owns a canvas. Art is painted once, at the pixels that it will fill, and then only moved:
 * so it is crisp, cheap to draw, and the same under WebGL and under Pixi's canvas renderer.
 */
export class PaintedSprite extends Sprite {
  /** Counts its changes, so that a copy can tell when it is stale. */
  paintings = 0;
  private pen?: Pen;

  paint(width: number, height: number, painter: (pen: Pen) => void): void {
    const pen = this.blankPen(Math.max(Math.ceil(width), 1), Math.max(Math.ceil(height), 1));
    pen.lineCap = "round";
    pen.lineJoin = "round";
    this.retouch(painter);
  }

  /** Paints over what is there. The pen is left as it was found, for the next painter. */
  retouch(painter: (pen: Pen) => void): void {
    if (!this.pen) return;
    this.pen.save();
    painter(this.pen);
    this.pen.restore();
    this.texture.source.update();
    this.paintings++;
  }

  /** A canvas only notes what is painted on it until its pixels are wanted. */
  finishPainting(): void {
    this.pen?.getImageData(0, 0, 1, 1);
  }

  override destroy(): void {
    this.release();
    super.destroy();
  }

  private blankPen(width: number, height: number): Pen {
    if (this.pen?.canvas.width === width && this.pen.canvas.height === height) {
      this.pen.reset();
      return this.pen;
    }
    this.release();
    this.pen = createPen(width, height);
    this.texture = new Texture({ source: new CanvasSource({ resource: this.pen.canvas }) });
    return this.pen;
  }

  private release(): void {
    if (!this.pen) return;
    const texture = this.texture;
    this.texture = Texture.EMPTY;
    texture.destroy(true);
    // Frees the pixels now, and not when the collector comes round.
    this.pen.canvas.width = 0;
    this.pen = undefined;
  }
}
