import { rmSync } from "node:fs";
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
    // A log left by an earlier file of this name would be replayed into the new one.
    removeSideFiles(file);
    renameSync(draft, file);
  } catch (error) {
    try {
      rmSync(draft, { force: true });
    } catch {}
    throw explain(error, file);
  }
}

export function copyDatabase(db: Database.Database, file: string): void {
  writeWholeFile(file, (draft) => db.prepare("VACUUM INTO ?").run(draft));
}
