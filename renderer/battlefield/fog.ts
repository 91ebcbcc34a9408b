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

/** The blur that hides the steps between revealed rectangles. */
const ROUNDING = 0.15;

/** How much of the fog is lifted from ground that is known but out of sight. */
const REMEMBERED = 0.45;
const GM_VEIL = 0.5;

/** The mask's pixels per map unit. Fog is soft, so few will do. */
function detailFor({ width, height }: Extent): number {
  return Math.min(20, 1100 / Math.sqrt(width * height), 4000 / Math.max(width, height));
}

/** Narrows a blurred edge again, which leaves its steps rounded off but lets no more show through. */
function firmUp(pen: Pen): void {
  const image = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const { data } = image;
  for (let alpha = 3; alpha < data.length; alpha += 4) data[alpha] = ((data[alpha] ?? 0) - 128) * 2 + 128;
  pen.putImageData(image, 0, 0);
}

/** The shape of a view, blurred by so many map units, on a canvas as large as the fog's. */
function openingOf({ canvas }: Pen, detail: number, blur: number, paint: (pen: Pen) => void): Pen {
  const sharp = createPen(canvas.width, canvas.height);
  sharp.setTransform(detail, 0, 0, detail, MARGIN * detail, MARGIN * detail);
  sharp.lineJoin = "round";
  paint(sharp);
  const soft = createPen(canvas.width, canvas.height);
  soft.filter = `blur(${blur * detail}px)`;
  soft.drawImage(sharp.canvas, 0, 0);
  return soft;
}

function paintFog(pen: Pen, { revealed, sight }: SceneFog, detail: number): void {
  pen.fillStyle = VOID;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.globalCompositeOperation = "destination-out";

  const known = openingOf(pen, detail, ROUNDING, (opening) => {
    for (const { x, y, width, height } of revealed) {
      opening.fillRect(x - SPILL, y - SPILL, width + 2 * SPILL, height + 2 * SPILL);
    }
  });
  firmUp(known);
  pen.globalAlpha = sight ? REMEMBERED : 1;
  pen.drawImage(known.canvas, 0, 0);
  if (!sight) return;

  const seen = openingOf(pen, detail, SOFTNESS, (opening) => {
    for (const points of sight) fillEdged(opening, polygon(points), VOID, VOID, SPILL);
  });
  pen.globalAlpha = 1;
  pen.drawImage(seen.canvas, 0, 0);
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
    const pixels = (units: number) => (units + 2 * MARGIN) * detail;
    this.view.paint(pixels(width), pixels(height), (pen) => paintFog(pen, fog, detail));
  }
}
