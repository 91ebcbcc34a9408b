import type { Container, Renderer } from "pixi.js";
import type { Frames } from "./frames";
import type { Lens } from "./lens";
import { PaintedSprite } from "./painted-sprite";

function paintingsIn(layer: Container): string {
  if (!layer.visible) return "";
  if (layer instanceof PaintedSprite) return `${layer.uid}:${layer.paintings}`;
  return layer.children.map(paintingsIn).join();
}

/**
 * Without a graphics card, stretching and blending the ground, the night and the fog is most of a frame's work.
 * So while they stand still, as all through a drag, one flat copy is drawn in their place.
 */
export class FlatFloor {
  readonly view = new PaintedSprite();
  private viewpoint?: string;
  private copied?: string;

  constructor(
    private readonly floor: Container,
    private readonly frames: Frames,
  ) {}

  /** `renderFloor` draws the floor alone on the renderer's canvas. Returns whether an earlier copy still serves. */
  update(renderer: Renderer, lens: Lens, renderFloor: () => void): boolean {
    const viewpoint = JSON.stringify(lens);
    const hasMoved = viewpoint !== this.viewpoint;
    const isWorthIt = renderer.name === "canvas" && !hasMoved;
    this.viewpoint = viewpoint;
    // One more frame makes the copy once the camera rests, and so before the next pick-up.
    if (hasMoved && renderer.name === "canvas") this.frames.request();
    const wanted = isWorthIt ? `${viewpoint} ${this.floor.children.map(paintingsIn).join()}` : undefined;
    const isAsBefore = isWorthIt && wanted === this.copied;
    if (isWorthIt && !isAsBefore) {
      this.showCopy(false);
      renderFloor();
      this.view.paint(lens.screen.width, lens.screen.height, (pen) => pen.drawImage(renderer.canvas, 0, 0));
      this.copied = wanted;
    }
    this.showCopy(isWorthIt);
    return isAsBefore;
  }

  private showCopy(isShown: boolean): void {
    this.floor.visible = !isShown;
    this.view.visible = isShown;
  }
}
