import type { Rect } from "../../rules/geometry";
import { lowest } from "../../rules/geometry/grid/vector";
import type { OnFloors, Scene } from "./foundry-scene";
import { checkFloorCount } from "./limits";

export interface Floor {
  name?: string;
  holds(thing: OnFloors): boolean;
  pictureName?: string;
  /** Where its picture lies on the canvas, if that is a tile and not the background. */
  tile?: Rect;
}

interface Storey {
  bottom: number;
  top: number;
  name?: string;
}

/** Fewer walls than this at some height are an arch or a beam. */
const FEWEST_WALLS = 4;

function heightsOf({ flags, elevation }: OnFloors): Storey {
  const bottom =
    flags?.["wall-height"]?.bottom ?? flags?.wallHeight?.wallHeightBottom ?? flags?.levels?.rangeBottom;
  const top = flags?.["wall-height"]?.top ?? flags?.wallHeight?.wallHeightTop ?? flags?.levels?.rangeTop;
  return { bottom: bottom ?? elevation ?? -Infinity, top: top ?? elevation ?? Infinity };
}

const startsIn = ({ bottom, top }: Storey, height: number) => height >= bottom && height < top;

/** A scene that names no storeys has one wherever some walls begin at or above the tops of others. */
function storeysOf(scene: Scene): Storey[] {
  const named = scene.flags?.levels?.sceneLevels ?? [];
  if (named.length > 0)
    return named.map(([bottom, top, name]) => ({ bottom, top, name })).sort((a, b) => a.bottom - b.bottom);
  const heights = scene.walls.map(heightsOf);
  const lowestTop = lowest(heights, ({ top }) => top)?.top ?? Infinity;
  const upper = [...Map.groupBy(heights, ({ bottom }) => bottom)]
    .filter(([bottom, walls]) => bottom >= lowestTop && walls.length >= FEWEST_WALLS)
    .map(([bottom]) => bottom)
    .sort((a, b) => a - b);
  return [-Infinity, ...upper].map((bottom, index) => ({ bottom, top: upper[index] ?? Infinity }));
}

function stackedFloors(scene: Scene): Floor[] {
  const storeys = storeysOf(scene);
  const background = scene.levels[0]?.background?.src ?? scene.background?.src ?? scene.img;
  if (storeys.length === 1) return [{ holds: () => true, pictureName: background }];
  checkFloorCount(storeys.length);
  const ground = storeys.find((storey) => startsIn(storey, scene.flags?.levels?.backgroundElevation ?? 0));
  return storeys.map((storey) => {
    const holds = (thing: OnFloors) => {
      const { bottom, top } = heightsOf(thing);
      return startsIn(storey, bottom) || (bottom < storey.bottom && top > storey.bottom);
    };
    if (background && storey === (ground ?? storeys[0]))
      return { name: storey.name, holds, pictureName: background };
    const tiles = scene.tiles.filter((each) => startsIn(storey, heightsOf(each).bottom));
    const tile = lowest(tiles, ({ width, height }) => -width * height);
    return { name: storey.name, holds, pictureName: tile?.texture?.src ?? tile?.img, tile };
  });
}

/** From the lowest up. */
export function floorsOf(scene: Scene): Floor[] {
  if (scene.levels.length < 2) return stackedFloors(scene);
  checkFloorCount(scene.levels.length);
  return scene.levels
    .toSorted((a, b) => (a.elevation?.bottom ?? 0) - (b.elevation?.bottom ?? 0))
    .map(({ _id, name, background }) => ({
      name,
      holds: ({ levels = [] }) => levels.length === 0 || levels.includes(_id),
      pictureName: background?.src,
    }));
}
