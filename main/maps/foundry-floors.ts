import type { Rect } from "../../rules/geometry";
import { lowest } from "../../rules/geometry/grid/vector";
import type { OnFloors, Scene, Tile } from "./foundry-scene";
import { heightsOf, startsIn, storeysOf } from "./foundry-storeys";
import { checkFloorCount } from "./limits";

export interface Floor {
  name?: string;
  holds(thing: OnFloors): boolean;
  pictureName?: string;
  /** Where its picture lies on the canvas, if that is a tile and not the background. */
  tile?: Rect & { isTurned: boolean };
}

/** A tile that no floor claims is furniture, unless it covers this share of the scene. */
const LEAST_COVER = 0.1;

const areaOf = ({ width, height }: Tile | Scene) => width * height;
const largest = (tiles: Tile[]) => lowest(tiles, (tile) => -areaOf(tile));
const sourceOf = ({ texture, img }: Tile) => texture?.src ?? img;

/** From v14, a tile's place is that of its anchor. Before, it is its corner, whatever the anchor. */
function pictureOf(scene: Scene, tile: Tile | undefined): Pick<Floor, "pictureName" | "tile"> {
  if (!tile) return {};
  const { x, y, width, height, texture, rotation = 0 } = tile;
  const isAnchored = scene.levels.length > 0 || Number.parseInt(scene._stats?.coreVersion ?? "", 10) >= 14;
  const [anchorX, anchorY] = isAnchored ? [texture?.anchorX ?? 0.5, texture?.anchorY ?? 0.5] : [0, 0];
  return {
    pictureName: sourceOf(tile),
    tile: { x: x - anchorX * width, y: y - anchorY * height, width, height, isTurned: rotation % 360 !== 0 },
  };
}

/** The tiles that could be a whole floor's picture, those underfoot before those overhead. */
function floorSized(scene: Scene, tiles: Tile[]): Tile[] {
  return tiles
    .filter((tile) => !tile.hidden && sourceOf(tile) && areaOf(tile) >= LEAST_COVER * areaOf(scene))
    .sort((a, b) => Number(a.overhead ?? false) - Number(b.overhead ?? false) || areaOf(b) - areaOf(a));
}

function stackedFloors(scene: Scene): Floor[] {
  const storeys = storeysOf(scene);
  const background = scene.levels[0]?.background?.src || scene.background?.src || scene.img;
  if (storeys.length === 1) {
    const picture = background
      ? { pictureName: background }
      : pictureOf(scene, floorSized(scene, scene.tiles)[0]);
    return [{ holds: () => true, ...picture }];
  }
  const ground = storeys.find((storey) => startsIn(storey, scene.flags?.levels?.backgroundElevation ?? 0));
  const hasRange = (tile: Tile) => heightsOf(tile).bottom > -Infinity;
  const spare = floorSized(
    scene,
    scene.tiles.filter((tile) => !hasRange(tile)),
  );
  return storeys.map((storey) => {
    const holds = (thing: OnFloors) => {
      const { bottom, top } = heightsOf(thing);
      const isBelow = bottom < storey.bottom;
      return startsIn(storey, bottom) || (isBelow && (top > storey.bottom || storey === storeys[0]));
    };
    if (background && storey === (ground ?? storeys[0]))
      return { name: storey.name, holds, pictureName: background };
    const own = scene.tiles.filter((tile) => hasRange(tile) && startsIn(storey, heightsOf(tile).bottom));
    const tile = largest(floorSized(scene, own)) ?? spare.shift() ?? largest(own);
    return { name: storey.name, holds, ...pictureOf(scene, tile) };
  });
}

/** From the lowest up. */
export function floorsOf(scene: Scene): Floor[] {
  if (scene.levels.length < 2) return stackedFloors(scene);
  checkFloorCount(scene.levels.length);
  return scene.levels
    .toSorted((a, b) => (a.elevation?.bottom ?? 0) - (b.elevation?.bottom ?? 0))
    .map(({ _id, name, background }) => {
      const holds = ({ levels = [] }: OnFloors) => levels.length === 0 || levels.includes(_id);
      if (background?.src) return { name, holds, pictureName: background.src };
      return { name, holds, ...pictureOf(scene, floorSized(scene, scene.tiles.filter(holds))[0]) };
    });
}
