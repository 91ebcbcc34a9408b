import type { Context } from "../context";

export function setUpPaper(_context: Context): void {}

/** Carries out `--sheets`. What it throws becomes a line on standard error and exit status 1. */
export async function writePartySheets(_context: Context, _file: string): Promise<void> {
  throw new Error("Sheets cannot be printed yet.");
}
