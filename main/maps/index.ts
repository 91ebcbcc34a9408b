import { dialog } from "electron";
import type { FileSource, ImportedMap, ImportProgress } from "../../rules/engine/protocol/maps";
import type { Context } from "../context";
import { handle, send } from "../ipc";
import { loadFile } from "./map-file";
import { isPicture, readPictureHeader } from "./picture-header";
import { readInBackground } from "./read-in-background";
import { answerTilers, storePicture } from "./tiler";

const PICTURES = ["png", "jpg", "jpeg", "webp"];
const MAPS = ["dd2vtt", "uvtt", "df2vtt", ...PICTURES];

export function setUpMaps(context: Context): void {
  let running: AbortController | undefined;
  answerTilers();

  handle("maps.import", async (given) => {
    const source = given ?? (await chooseFile(context, "Import a map", "Maps", MAPS));
    if (!source) return undefined;
    running?.abort();
    running = new AbortController();
    const { signal } = running;
    try {
      return await importMap(context, source, signal);
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  });

  handle("maps.cancel", () => running?.abort());
  context.campaign.onSwitch(() => running?.abort());

  handle("maps.portrait", async (given) => {
    const source = given ?? (await chooseFile(context, "Choose a portrait", "Pictures", PICTURES));
    if (!source) return undefined;
    const store = context.campaign.pictures;
    const bytes = "path" in source ? await loadFile(source.path) : source.bytes;
    if (!isPicture(bytes)) throw new Error("A portrait must be a PNG, JPEG or WebP picture.");
    return storePicture({ bytes: readPictureHeader(bytes).bytes, store, asOneTile: true });
  });
}

async function importMap(context: Context, source: FileSource, signal: AbortSignal): Promise<ImportedMap> {
  const store = context.campaign.pictures;
  const tell = (progress: ImportProgress) => send(context.gm.window, "maps.progress", progress);
  tell({ label: "Reading the file" });
  const { picture, ...map } = await readInBackground(source, signal);
  if (!picture) return map;
  tell({ label: "Opening the picture" });
  const onProgress = (done: number) => tell({ label: "Storing the picture", done });
  return { ...map, picture: await storePicture({ bytes: picture.bytes, store, signal, onProgress }) };
}

async function chooseFile({ gm }: Context, title: string, name: string, extensions: string[]) {
  if (!gm.window) return undefined;
  const filters = [
    { name, extensions },
    { name: "All files", extensions: ["*"] },
  ];
  const { filePaths } = await dialog.showOpenDialog(gm.window, { title, filters, properties: ["openFile"] });
  return filePaths[0] ? { path: filePaths[0] } : undefined;
}
