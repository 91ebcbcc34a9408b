import { stat } from "node:fs/promises";
import { legacyHookDecode as decode } from "@exodus/bytes/encoding-lite.js";
import { loadFile } from "./maps/map-file";

const MOST_MEGABYTES = 10;

/** `advice` says how to save the file if it is not Unicode. */
export async function readTextFile(file: string, advice: string): Promise<string> {
  const size = await stat(file).then(
    (entry) => entry.size,
    () => 0,
  );
  if (size > MOST_MEGABYTES * 1e6) throw new Error(`The file is over the limit of ${MOST_MEGABYTES} MB.`);
  const text = decode(await loadFile(file));
  if (/[\0\ufffd]/.test(text)) throw new Error(`The file is not UTF-8 text. ${advice}`);
  return text;
}
