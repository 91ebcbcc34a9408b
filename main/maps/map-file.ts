import { readFile, stat } from "node:fs/promises";
import { decodeText } from "../../rules/basics/decode-text";
import { isItem } from "../../rules/engine/forms/form-values";
import { codeOf, messageOf } from "../errors";
import { type MapFile, NO_CONTENTS } from "./contents";
import { titleFromName } from "./file-name";
import { readFoundryScene } from "./foundry";
import { checkFileSize } from "./limits";
import { readOnePageDungeon } from "./one-page-dungeon";
import { isPicture, pictureFormatOf, readPictureHeader } from "./picture-header";
import { readUniversalVtt } from "./universal-vtt";

const WHAT_IS_READ =
  "Riposte reads Universal VTT maps, Foundry scenes, One Page Dungeons, and PNG, JPEG and WebP pictures.";

/** Goes by what is in the file, whatever its name ends in. A scene gives a map for each of its floors. */
export function readMaps(fileName: string, bytes: Uint8Array): MapFile[] {
  checkFileSize(bytes.length);
  const name = titleFromName(fileName);
  if (isPicture(bytes))
    return [{ ...NO_CONTENTS, name, source: "picture", picture: readPictureHeader(bytes) }];
  const json = parseJson(bytes);
  if (isItem(json)) {
    if ("resolution" in json) return [readUniversalVtt(name, json)];
    if ("rects" in json) return [readOnePageDungeon(name, json)];
    if ("walls" in json && ("grid" in json || "width" in json)) return readFoundryScene(name, json);
  }
  throw new Error(
    "This is not a Universal VTT map, a Foundry scene or a One Page Dungeon: it has no “resolution”, “walls” with a “grid”, or “rects”.",
  );
}

export function parseJson(bytes: Uint8Array): unknown {
  const start = decodeText(bytes.subarray(0, 4096));
  if (!/^\s*[{[]/.test(start)) throw new Error(`${whatItIs(bytes, start)} ${WHAT_IS_READ}`);
  const text = decodeText(bytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!/[}\]]$/.test(text.trimEnd()))
      throw new Error("The file is cut short. Download or export it again.");
    const place = messageOf(error).match(/line \d+ column \d+|".*"/s)?.[0] ?? "its end";
    throw new Error(`The file is damaged: it is not valid JSON at ${place}.`);
  }
}

const OTHER_FILES: [RegExp, string][] = [
  [/^PK/, "This is a ZIP archive: unpack it first."],
  [/^%PDF/, "This is a PDF."],
  [/^\s*<(!doctype )?html/i, "This is a web page, not the file that it offers."],
  [/^version https:\/\/git-lfs/, "This is a Git LFS pointer, not the file that it stands for."],
];

function whatItIs(bytes: Uint8Array, start: string): string {
  const format = pictureFormatOf(bytes);
  if (format) return `This picture is in the ${format} format.`;
  return (
    OTHER_FILES.find(([signature]) => signature.test(start))?.[1] ??
    "The file begins like neither a map nor a picture."
  );
}

const READ_FAULTS: Record<string, string> = {
  ENOENT: "There is no such file.",
  EACCES: "You do not have permission to read the file.",
  EPERM: "You do not have permission to read the file.",
};

/** Refuses a file past the limit before reading any of it. */
export async function loadFile(path: string): Promise<Uint8Array> {
  try {
    const entry = await stat(path);
    if (!entry.isFile()) throw new Error(`This is ${entry.isDirectory() ? "a folder, not" : "not"} a file.`);
    checkFileSize(entry.size);
    return await readFile(path);
  } catch (error) {
    throw new Error(READ_FAULTS[codeOf(error)] ?? messageOf(error));
  }
}
