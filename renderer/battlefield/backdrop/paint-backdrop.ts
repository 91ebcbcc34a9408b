import { lineThrough, stroke } from "../canvas";
import { VOID } from "../palette";
import type { TileCache } from "../pictures/tile-cache";
import type { Audience, Scene } from "../scene";
import { type Extent, grown } from "../view";
import { paintBarriers, type Swings } from "./barriers";
import { paintGrid } from "./grid-lines";
import { paintGround } from "./ground";
import { paintPicture } from "./picture";
import { paintProps } from "./props";
import { itemsIn, type Sheet } from "./sheet";

/** Map units that are drawn beyond the map's edge, for the walls that stand on it. */
export const OVERHANG = 0.2;

export type Setting = { audience: Audience; pictures: TileCache; swings: Swings };

function clipTo({ pen }: Sheet, { width, height }: Extent, margin: number): void {
  pen.beginPath();
  pen.rect(-margin, -margin, width + 2 * margin, height + 2 * margin);
  pen.clip();
}

function paintStrokes({ pen, rect, hairline }: Sheet, { strokes }: Scene): void {
  const width = Math.max(0.08, 1.5 * hairline);
  for (const { points, colour } of itemsIn(strokes, grown(rect, width), (drawn) => drawn.points)) {
    // The first point twice, so that a single click leaves a dot.
    const line = lineThrough([...points.slice(0, 1), ...points]);
    stroke(pen, line, "#0b0c0f55", width * 1.6);
    stroke(pen, line, colour, width);
  }
}

/** Paints all that stands still. If picture tiles are due, returns a test of whether to paint again. */
export function paintBackdrop(sheet: Sheet, scene: Scene, setting: Setting): (() => boolean) | undefined {
  const { pen, rect } = sheet;
  const { picture, size, grid } = scene.map;
  pen.fillStyle = VOID;
  pen.fillRect(rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2);
  pen.save();
  clipTo(sheet, size, OVERHANG);

  pen.save();
  clipTo(sheet, size, 0);
  const canImprove = picture && paintPicture(sheet, picture, size, setting.pictures);
  paintGround(sheet, scene);
  paintGrid(sheet, grid);
  pen.restore();

  paintProps(sheet, scene.props);
  paintBarriers(sheet, scene, setting.audience, setting.swings);
  paintStrokes(sheet, scene);
  pen.restore();
  return canImprove;
}
