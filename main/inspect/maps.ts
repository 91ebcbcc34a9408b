import path from "node:path";
import type { Grid, Point } from "../../rules/geometry";
import { findGrid } from "../../rules/grid-finder/find-grid";
import type { MapFile } from "../maps/contents";
import { openMaps } from "../maps/open-map";
import { gridOfPicture, namedCellOf } from "../maps/picture-grid";
import type { PictureFile } from "../maps/picture-header";
import { pixelsOf } from "./pixels";

/** WebAssembly may run out of memory past this, where the app does not. */
const SURELY_DECODED = 100_000_000;

type Tell = (remark: string) => void;

const pair = ({ x, y }: Point) => [x, y];
const rounded = (value: number) => Math.round(value * 1e4) / 1e4;

function describeContents({ size, picture, barriers, lights }: MapFile) {
  return {
    cells: size ? [size.width, size.height] : null,
    hasPicture: picture !== undefined,
    barriers: barriers.map(({ kind, door, bars, from, to }) => ({
      kind,
      door,
      bars,
      from: pair(from),
      to: pair(to),
    })),
    lights: lights.filter(({ out }) => !out).map(({ at, bright, dim }) => ({ at: pair(at), bright, dim })),
  };
}

function describeGrid({ kind, origin }: Grid, cell: number) {
  return { kind, cell: rounded(cell), x: rounded(origin.x * cell), y: rounded(origin.y * cell) };
}

async function describePicture(name: string, map: MapFile, picture: PictureFile, tell: Tell) {
  const pixels = await pixelsOf(picture.bytes).catch(() => {
    if (picture.width * picture.height <= SURELY_DECODED)
      throw new Error("The picture is damaged or cut short. Download or export it again.");
    tell("The picture is too large for inspect to look for its grid.");
  });
  const extent = pixels ?? picture;
  const found = pixels ? findGrid(pixels, namedCellOf(name, pixels)) : undefined;
  const { size, grid, basis } = gridOfPicture(name, extent, found);
  const isDoubtful = basis === "doubt";
  if (found && isDoubtful)
    tell(`The cells are ${rounded(found.size)} pixels across, but it is not clear where their lines lie.`);
  return {
    ...describeContents({ ...map, size }),
    grid: size && !isDoubtful ? describeGrid(grid, extent.width / size.width) : null,
  };
}

async function firstMapIn(file: string, tell: Tell, scene?: number): Promise<MapFile | undefined> {
  const maps = await openMaps({ path: file, scene });
  if (!("scenes" in maps)) return maps[0];
  tell(`The file holds ${maps.scenes.length} scenes, of which this is the first: ${maps.scenes.join(", ")}.`);
  return firstMapIn(file, tell, 0);
}

/** Of several scenes the first, and of its floors the lowest. */
export async function describeMap(file: string, tell: Tell) {
  const map = await firstMapIn(file, tell);
  if (!map) throw new Error("The file holds no map.");
  for (const remark of map.remarks) tell(remark);
  return map.source === "picture" && map.picture
    ? describePicture(path.basename(file), map, map.picture, tell)
    : describeContents(map);
}
