import { fill, polygon, stroke } from "../canvas";
import { clockwise } from "../outlines";
import type { Ground, Patch, Scene } from "../scene";
import { grown } from "../view";
import { itemsIn, type MapCanvas } from "./map-canvas";
import { patternOf } from "./patterns";

type Verge = [colour: string, width: number][];

const KERB: Verge = [["#14161a55", 0.07]];

const fading = (colour: string): Verge => [0.32, 0.2, 0.09].map((width) => [`${colour}5a`, width]);

const VERGES: Record<Ground, Verge> = {
  flagstone: KERB,
  planks: KERB,
  grass: fading("#5b7841"),
  dirt: fading("#896f52"),
  rubble: fading("#696257"),
  water: [
    ["#2a241a26", 0.42],
    ["#2a241a40", 0.24],
    ["#9cc7c6", 0.1],
  ],
};

/** Painted before the patch, which then hides all of it but what lies outside. */
function paintVerge({ pen }: MapCanvas, ground: Ground, shape: Path2D): void {
  for (const [colour, width] of VERGES[ground]) stroke(pen, shape, colour, width);
}

function paintPatch(canvas: MapCanvas, patch: Patch, overPicture: boolean): void {
  const { pen, scale } = canvas;
  if (!patch.ground) return;
  const polygons = itemsIn(patch.polygons, grown(canvas.rect, 0.3), (points) => points);
  if (polygons.length === 0) return;
  const shape = new Path2D();
  for (const points of polygons) polygon(clockwise(points), shape);
  if (overPicture) pen.globalAlpha = patch.difficult ? 0.35 : 0.8;
  else paintVerge(canvas, patch.ground, shape);
  fill(pen, shape, patternOf(patch.ground, scale));
  pen.globalAlpha = 1;
  if (patch.difficult) fill(pen, shape, patternOf("difficult", scale));
}

export function paintGround(canvas: MapCanvas, { map, patches }: Scene, overPicture: boolean): void {
  if (!overPicture && (map.ground || !canvas.isPaper)) {
    canvas.pen.fillStyle = patternOf(map.ground ?? "rock", canvas.scale);
    canvas.pen.fillRect(0, 0, map.size.width, map.size.height);
  }
  for (const patch of patches) paintPatch(canvas, patch, overPicture);
}
