import { existsSync } from "node:fs";
import path from "node:path";

export const EXTENSION = ".riposte";

const LONGEST_NAME = 60;

export function isCampaignFile(file: string): boolean {
  return file.toLowerCase().endsWith(EXTENSION);
}

/** A campaign's name as a file name that every system takes. */
function safeName(name: string): string {
  const plain = name.replace(/[\p{Cc}<>:"/\\|?*\s]+/gu, " ");
  const short = [...plain]
    .slice(0, LONGEST_NAME)
    .join("")
    .replace(/^[. ]+|[. ]+$/g, "");
  const isDevice = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(short);
  return short === "" || isDevice ? `Campaign ${short}`.trim() : short;
}

/** NAME.riposte, or NAME 2.riposte and so on if that is taken. `remark` is never cut short. */
export function freeFile(folder: string, name: string, remark = ""): string {
  const stem = path.join(folder, safeName(name) + remark);
  let file = stem + EXTENSION;
  for (let count = 2; existsSync(file); count++) file = `${stem} ${count}${EXTENSION}`;
  return file;
}
