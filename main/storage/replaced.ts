// When another program puts its version of a campaign in the place of ours, both must survive.
import { existsSync } from "node:fs";
import path from "node:path";
import type { State } from "../../rules/engine/core/state";
import { renameSync } from "../rename";
import { backUp } from "./backups";
import type { Connection } from "./connection";
import { createCampaignFile } from "./create";
import { freeFile } from "./file-names";
import { hasLog, markWithoutLog } from "./lineage";
import { removeDatabase, removeSideFiles } from "./side-files";
import { useLeftSpare } from "./spare";
import { copyDatabase } from "./whole-file";

export interface Replacement {
  /** The file, which holds their version. */
  file: string;
  /** Where ours was saved. Missing if nothing was left to save it from. */
  ours?: string;
}

function fileForOurs(file: string): string {
  const { dir, name } = path.parse(file);
  return freeFile(dir, name, " (this computer’s version)");
}

/** Closes a campaign. If it was replaced while open, saves ours beside it first; if it is gone, among its backups. */
export function closeKeepingOurs(
  connection: Connection,
  state: State,
  backups?: string,
): Replacement | undefined {
  const { file, db, spare } = connection;
  if (!db.open) return undefined;
  try {
    // A sync program may also put back the very same version.
    const isReplaced = connection.obstacle() === "replaced" && markWithoutLog(file) !== connection.mark;
    const ours = isReplaced ? fileForOurs(file) : undefined;
    if (ours && !connection.isOverwritten()) copyDatabase(db, ours);
    else if (ours && !spare?.saveAs(ours)) createCampaignFile(ours, state);
    if (backups && connection.obstacle() === "moved") backUp(db, backups, new Date());
    // If saving has failed, the spare stays, and the next opening tries again.
    spare?.remove();
    return ours ? { file, ours } : undefined;
  } finally {
    spare?.close();
    connection.close();
  }
}

/** For a file with no log of its own: saves what a crash left of another version, and clears that log away. */
export function rescueAfterCrash(file: string, spareFile: string | undefined): Replacement | undefined {
  const ours =
    spareFile && existsSync(spareFile)
      ? useLeftSpare(spareFile, markWithoutLog(file), (spare) => {
          const copy = fileForOurs(file);
          copyDatabase(spare, copy);
          return copy;
        })
      : undefined;
  const isLogAllThatIsLeft = !ours && hasLog(file);
  if (isLogAllThatIsLeft) renameSync(`${file}-wal`, `${file}-wal.unused`);
  if (!ours && !isLogAllThatIsLeft) return undefined;
  removeSideFiles(file);
  if (spareFile) removeDatabase(spareFile);
  return { file, ours };
}
