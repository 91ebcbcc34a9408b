import { TileCache } from "../pictures/tile-cache";
import type { Scene } from "../scene";
import { paintBackdrop } from "./paint-backdrop";
import type { Sheet } from "./sheet";

/** Paints the ground once and for all, as the players would get it, waiting for its picture. */
export async function paintStill(sheet: Sheet, scene: Scene): Promise<void> {
  const pictures = new TileCache(() => {});
  const paint = () => paintBackdrop(sheet, scene, { audience: "players", pictures, swings: new Map() });
  if (paint()) {
    await pictures.allSettled();
    paint();
  }
  pictures.clear();
}
