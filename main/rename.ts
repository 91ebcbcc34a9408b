// On Windows a rename fails for a moment while a virus scanner or a sync program holds the file.
import fs from "stubborn-fs";

const PATIENCE = { timeout: process.platform === "win32" ? 3_000 : 0 };

export function rename(from: string, to: string): Promise<void> {
  return fs.retry.rename(PATIENCE)(from, to);
}

export function renameSync(from: string, to: string): void {
  fs.retry.renameSync(PATIENCE)(from, to);
}
