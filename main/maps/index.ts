import type { Context } from "../context";

export function setUpMaps(_context: Context): void {}
