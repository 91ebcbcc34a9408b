import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { ICON_BOX, iconPath } from "../../rules/basics/icon-paths";
import { CONTENT_TYPES } from "../content-types";

export interface Served {
  type: string;
  bytes: Uint8Array | string;
  /** Its address changes whenever it does. */
  isLasting?: boolean;
}

/** The built page, read once. No request names a path on the disk, so none can reach another file. */
export function readPage(folder: string): Map<string, Served> {
  const files = readdirSync(folder).flatMap((name): [string, Served][] => {
    const type = CONTENT_TYPES[path.extname(name)];
    const address = `/${name.replace(/(^index)?\.html$/, "")}`;
    return type ? [[address, { type, bytes: readFileSync(path.join(folder, name)) }]] : [];
  });
  return new Map(files);
}

/** All the icons would be several times the size of the page, so a phone asks for those that it shows. */
export function iconFile(name: string): Served {
  const box = `0 0 ${ICON_BOX} ${ICON_BOX}`;
  const bytes = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}"><path fill="#eceae4" d="${iconPath(name)}"/></svg>`;
  return { type: "image/svg+xml", bytes, isLasting: true };
}
