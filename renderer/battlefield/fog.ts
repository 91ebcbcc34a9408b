import { boxAround, type Rect, rectOf } from "../../rules/geometry";
import { createPen, fillEdged, type Pen, polygon } from "./canvas";
import { changedArea } from "./fog-changes";
import type { Lens } from "./lens";
import { PaintedSprite } from "./painted-sprite";
import { VOID } from "./palette";
import type { Audience, Scene, SceneFog } from "./scene";
import { type Extent, grown, overlaps } from "./view";

/** Map units of fog beyond the map's edge. */
const MARGIN = 2;

/** Map units by which the view spills past its bounds, so that the walls there show. */
const SPILL = 0.13;
const SOFTNESS = 0.06;

/** The blur that hides the steps between revealed rectangles. */
const ROUNDING = 0.15;

/** Map units past its own edge that a shape can affect, by its spill and its blur. */
const BLEED = 1;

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

/** Part of the mask: its pixels, and the ground that they stand for. */
type Patch = { pixels: Rect; ground: Rect; detail: number };

/** The whole pixels that cover some ground. */
function patchOver({ x, y, width, height }: Rect, detail: number): Patch {
  const [left, top] = [Math.floor((x + MARGIN) * detail), Math.floor((y + MARGIN) * detail)];
  const [right, bottom] = [
    Math.ceil((x + width + MARGIN) * detail),
    Math.ceil((y + height + MARGIN) * detail),
  ];
  const pixels = { x: left, y: top, width: right - left, height: bottom - top };
  const corner = { x: left / detail - MARGIN, y: top / detail - MARGIN };
  return {
    pixels,
    ground: { ...corner, width: pixels.width / detail, height: pixels.height / detail },
    detail,
  };
}

/** The shape of a view, blurred by so many map units, on a canvas as large as the patch. */
function openingOf({ pixels, ground, detail }: Patch, blur: number, paint: (pen: Pen) => void): Pen {
  const sharp = createPen(pixels.width, pixels.height);
  sharp.setTransform(detail, 0, 0, detail, -ground.x * detail, -ground.y * detail);
  sharp.lineJoin = "round";
  paint(sharp);
  const soft = createPen(pixels.width, pixels.height);
  soft.filter = `blur(${blur * detail}px)`;
  soft.drawImage(sharp.canvas, 0, 0);
  return soft;
}

/** Paints the mask anew over some ground, and leaves the rest of it alone. */
function paintFog(pen: Pen, { revealed, sight }: SceneFog, area: Rect, detail: number): void {
  const { x, y, width, height } = patchOver(area, detail).pixels;
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
  pen.fillStyle = VOID;
  pen.fill();
  pen.globalCompositeOperation = "destination-out";

  // A blur takes in what lies round it, so the openings are drawn wider than they are used.
  const patch = patchOver(grown(area, BLEED), detail);
  const shows = (rect: Rect) => overlaps(grown(rect, SPILL), patch.ground);
  const known = openingOf(patch, ROUNDING, (opening) => {
    for (const rect of revealed.flatMap((part) => part.filter(shows))) {
      const spilt = grown(rect, SPILL);
      opening.fillRect(spilt.x, spilt.y, spilt.width, spilt.height);
    }
  });
  firmUp(known);
  pen.globalAlpha = sight ? REMEMBERED : 1;
  pen.drawImage(known.canvas, patch.pixels.x, patch.pixels.y);
  if (!sight) return;

  const seen = openingOf(patch, SOFTNESS, (opening) => {
    for (const points of sight) {
      if (shows(rectOf(boxAround(points)))) fillEdged(opening, polygon(points), VOID, VOID, SPILL);
    }
  });
  pen.globalAlpha = 1;
  pen.drawImage(seen.canvas, patch.pixels.x, patch.pixels.y);
}

/** One soft mask over the whole map, which needs no filter or stencil from the renderer. */
export class Fog {
  readonly view = new PaintedSprite();
  private scene?: Scene;
  private painted?: { fog: SceneFog; size: Extent };

  constructor(audience: Audience) {
    this.view.alpha = audience === "gm" ? GM_VEIL : 1;
  }

  show(scene: Scene): void {
    this.scene = scene;
  }

  draw(lens: Lens): void {
    this.view.visible = this.scene?.fog !== undefined;
    if (!this.scene?.fog) return;
    const { fog, map } = this.scene;
    const detail = detailFor(map.size);
    this.paint(fog, map.size, detail);
    this.view.position.set(-MARGIN * lens.scale);
    this.view.scale.set(lens.scale / detail);
  }

  /** A move changes one room's worth of fog, and blurring a whole large map would take many frames. */
  private paint(fog: SceneFog, size: Extent, detail: number): void {
    const before = this.painted;
    this.painted = { fog, size };
    if (before?.size === size && !before.fog.sight === !fog.sight) {
      const area = changedArea(before.fog, fog);
      if (area) this.view.retouch((pen) => paintFog(pen, fog, grown(area, BLEED), detail));
      return;
    }
    const whole = grown({ x: 0, y: 0, ...size }, MARGIN);
    this.view.paint(whole.width * detail, whole.height * detail, (pen) => paintFog(pen, fog, whole, detail));
  }
}
