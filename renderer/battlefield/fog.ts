import { createPen, fillEdged, type Pen, polygon } from "./canvas";
import type { Lens } from "./lens";
import { PaintedSprite } from "./painted-sprite";
import { VOID } from "./palette";
import type { Audience, Scene, SceneFog } from "./scene";
import type { Extent } from "./view";

/** Map units of fog beyond the map's edge. */
const MARGIN = 2;

/** Map units by which the view spills past its bounds, so that the walls there show. */
const SPILL = 0.13;
const SOFTNESS = 0.06;

/** How much of the fog is lifted from ground that is known but out of sight. */
const REMEMBERED = 0.45;
const GM_VEIL = 0.5;

/** The mask's pixels per map unit. Fog is soft, so few will do. */
function detailFor({ width, height }: Extent): number {
  return Math.min(20, 1400 / Math.sqrt(width * height), 4000 / Math.max(width, height));
}

function cutFog(pen: Pen, { revealed, sight }: SceneFog, detail: number): void {
  pen.fillStyle = VOID;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.scale(detail, detail);
  pen.translate(MARGIN, MARGIN);

  // Known ground is cut cleanly, and then dimmed as a whole, since its rectangles overlap.
  pen.globalCompositeOperation = "destination-out";
  for (const { x, y, width, height } of revealed) {
    pen.fillRect(x - SPILL, y - SPILL, width + 2 * SPILL, height + 2 * SPILL);
  }
  if (!sight) return;
  pen.globalCompositeOperation = "source-over";
  pen.globalAlpha = 1 - REMEMBERED;
  pen.fillRect(-MARGIN, -MARGIN, pen.canvas.width / detail, pen.canvas.height / detail);

  pen.globalCompositeOperation = "destination-out";
  pen.globalAlpha = 1;
  pen.lineJoin = "round";
  for (const points of sight) fillEdged(pen, polygon(points), VOID, VOID, SPILL);
}

/** One soft mask over the whole map, which needs no filter or stencil from the renderer. */
export class Fog {
  readonly view = new PaintedSprite();
  private scene?: Scene;
  private stale = false;

  constructor(audience: Audience) {
    this.view.alpha = audience === "gm" ? GM_VEIL : 1;
  }

  show(scene: Scene): void {
    this.stale ||= scene.fog !== this.scene?.fog || scene.map !== this.scene?.map;
    this.scene = scene;
  }

  draw(lens: Lens): void {
    this.view.visible = this.scene?.fog !== undefined;
    if (!this.scene?.fog) return;
    const { fog, map } = this.scene;
    const detail = detailFor(map.size);
    if (this.stale) this.paint(fog, map.size, detail);
    this.stale = false;
    this.view.position.set(-MARGIN * lens.scale);
    this.view.scale.set(lens.scale / detail);
  }

  private paint(fog: SceneFog, { width, height }: Extent, detail: number): void {
    const sharp = createPen(
      Math.ceil((width + 2 * MARGIN) * detail),
      Math.ceil((height + 2 * MARGIN) * detail),
    );
    cutFog(sharp, fog, detail);
    this.view.paint(sharp.canvas.width, sharp.canvas.height, (pen) => {
      pen.filter = `blur(${SOFTNESS * detail}px)`;
      pen.drawImage(sharp.canvas, 0, 0);
    });
  }
}
