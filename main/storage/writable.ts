import { accessSync, constants, statSync } from "node:fs";

const WRITE_PERMISSIONS = 0o222;

export function isWritable(fileOrFolder: string): boolean {
  try {
    accessSync(fileOrFolder, constants.W_OK);
    // Root is allowed anything, but a file marked read-only is meant to stay as it is.
    return process.getuid?.() !== 0 || (statSync(fileOrFolder).mode & WRITE_PERMISSIONS) !== 0;
  } catch {
    return false;
  }
}
