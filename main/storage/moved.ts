// Backups go by a campaign's path, so one that was moved or renamed has to find those of its old path.
import { copyFileSync, existsSync, linkSync, mkdirSync } from "node:fs";
import path from "node:path";
import { backupFolder, listBackups } from "./backups";
import { identityOf } from "./lineage";

/** `earlier` is the paths at which campaigns have been open. It does nothing for a campaign that has backups. */
export function inheritBackups(userData: string, file: string, earlier: string[]): void {
  const own = backupFolder(userData, file);
  if (listBackups(own).length > 0) return;
  const orphans = earlier.filter((each) => !existsSync(each)).map((each) => backupFolder(userData, each));
  const identity = orphans.length > 0 ? identityOf(file) : undefined;
  if (identity === undefined) return;
  const found = orphans.find((folder) => {
    const [newest] = listBackups(folder);
    return newest && identityOf(path.join(folder, newest.name)) === identity;
  });
  if (!found) return;
  mkdirSync(own, { recursive: true });
  // They also stay where they are, since the old path may only be on a drive that is unplugged.
  for (const { name } of listBackups(found)) share(path.join(found, name), path.join(own, name));
}

/** A link takes no room, but not every disk has them. */
function share(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch {
    copyFileSync(from, to);
  }
}
