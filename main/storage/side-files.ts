import { rmSync } from "node:fs";

export function removeSideFiles(file: string): void {
  for (const suffix of ["-wal", "-shm", "-journal"]) rmSync(file + suffix, { force: true });
}

export function removeDatabase(file: string): void {
  rmSync(file, { force: true });
  removeSideFiles(file);
}
