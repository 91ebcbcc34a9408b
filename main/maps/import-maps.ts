import path from "node:path";
import type { Grid } from "../../rules/geometry";
import type {
  ImportedMap,
  ImportProgress,
  MapRequest,
  NamedPicture,
  SceneList,
} from "../../rules/protocol/maps";
import type { Context } from "../context";
import { send } from "../ipc";
import type { MapFile } from "./contents";
import { gridOfPicture, namedCellOf } from "./picture-grid";
import { readInBackground } from "./read-in-background";
import { storePicture } from "./tiler";

/** What is common to the pictures of one import. Made at its start, since another campaign may open meanwhile. */
function begin(context: Context, signal: AbortSignal) {
  const tell = (progress: ImportProgress) => send(context.gm.window, "maps.progress", progress);
  const onProgress = (done: number) => tell({ label: "Storing the picture", done });
  tell({ label: "Reading the file" });
  return { tell, order: { store: context.campaign.pictures, signal, onProgress } };
}

export async function importMaps(
  context: Context,
  request: MapRequest,
  signal: AbortSignal,
): Promise<ImportedMap[] | SceneList> {
  const { tell, order } = begin(context, signal);
  const fileName = "path" in request ? path.basename(request.path) : request.name;

  async function stored({ picture: file, ...map }: MapFile): Promise<ImportedMap> {
    if (!file) return map;
    const { bytes } = file;
    tell({ label: map.source === "picture" ? "Looking for the grid" : "Opening the picture" });
    if (map.source !== "picture") return { ...map, picture: await storePicture({ ...order, bytes }) };
    let found: Grid | undefined;
    const onGrid = (grid: Grid | undefined) => {
      found = grid;
    };
    const gridSearch = { namedCell: namedCellOf(fileName, file) };
    const picture = await storePicture({ ...order, bytes, gridSearch, onGrid });
    // The decoded size counts, not the header's, since EXIF may turn a picture.
    return { ...map, picture, ...gridOfPicture(fileName, picture, found) };
  }

  const read = await readInBackground(request, signal);
  if ("scenes" in read) return read;
  const maps: ImportedMap[] = [];
  for (const map of read) maps.push(await stored(map));
  return maps;
}

export async function importPicture(
  context: Context,
  request: MapRequest,
  signal: AbortSignal,
): Promise<NamedPicture> {
  const { order } = begin(context, signal);
  const read = await readInBackground(request, signal);
  const [map] = "scenes" in read ? [] : read;
  if (!map?.picture) throw new Error("That file has no picture in it.");
  return { name: map.name, picture: await storePicture({ ...order, bytes: map.picture.bytes }) };
}
