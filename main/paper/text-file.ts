import { stat } from "node:fs/promises";
import { loadFile } from "../maps/map-file";

const MOST_MEGABYTES = 10;

/** `advice` says how to save the file if it is not UTF-8. */
export async function readTextFile(file: string, advice: string): Promise<string> {
  const size = await stat(file).then(
    (entry) => entry.size,
    () => 0,
  );
  if (size > MOST_MEGABYTES * 1e6) throw new Error(`The file is over the limit of ${MOST_MEGABYTES} MB.`);
  const bytes = await loadFile(file);
  const text = new TextDecoder().decode(bytes);
  if (/[\0\ufffd]/.test(text)) throw new Error(`The file is not UTF-8 text. ${advice}`);
  return text;
}
