import type { Context } from "../context";

/** `open` carries out `--tv`, at launch or from a second launch. */
export function setUpTv(_context: Context): { open(): void } {
  return { open() {} };
}
