import { rmSync } from "node:fs";

/** On Windows it fails for a moment while a virus scanner or a sync program holds the file. Only `recursive` retries. */
export function removeFile(file: string): void {
  rmSync(file, { force: true, recursive: true, maxRetries: 7, retryDelay: 100 });
}

export function removeSideFiles(file: string): void {
  for (const suffix of ["-wal", "-shm", "-journal"]) removeFile(file + suffix);
}

export function removeDatabase(file: string): void {
  removeFile(file);
  removeSideFiles(file);
}
