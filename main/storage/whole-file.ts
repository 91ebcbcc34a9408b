import { closeSync, fsyncSync, openSync } from "node:fs";
import path from "node:path";
import type Database from "better-sqlite3";
import { renameSync } from "../rename";
import { explain } from "./refusal";
import { removeDatabase, removeSideFiles } from "./side-files";

/** Makes a database under another name first, so that `file` is never there half written. */
export function writeWholeFile(file: string, write: (draft: string) => void): void {
  const draft = `${file}.part`;
  try {
    removeDatabase(draft);
    write(draft);
    flush(draft, "r+");
    // A log left by an earlier file of this name would be replayed into the new one.
    removeSideFiles(file);
    renameSync(draft, file);
  } catch (error) {
    try {
      removeDatabase(draft);
    } catch {}
    throw explain(error, file);
  }
  try {
    flush(path.dirname(file), "r");
  } catch {
    // Windows and some network drives cannot flush a folder.
  }
}

/** Past the drive's cache, on macOS too: older backups are dropped on the strength of a new one. */
function flush(fileOrFolder: string, mode: "r" | "r+"): void {
  const descriptor = openSync(fileOrFolder, mode);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function copyDatabase(db: Database.Database, file: string): void {
  writeWholeFile(file, (draft) => db.prepare("VACUUM INTO ?").run(draft));
}
