import { getOrCreate } from "../../../rules/basics/get-or-create";
import type { Paint } from "../canvas";
import { randomFrom } from "./random";
import { PERIOD, patternFrom } from "./swatch";
import { type Surface, TEXTURES } from "./textures";

/** Pixels per map unit at which textures are painted. */
const FINEST = 160;
const DETAILS = [16, 32, 64, 96, FINEST];

const patterns = new Map<string, Paint>();

/** The names of the patterns that have been asked for. */
export const patternsInUse = new Set<string>();

const nameOf = (surface: Surface, detail: number) => `${surface} ${detail}`;

function painted(surface: Surface, detail: number): Paint {
  return getOrCreate(patterns, nameOf(surface, detail), () =>
    patternFrom({ period: PERIOD, detail, random: randomFrom(7) }, TEXTURES[surface]),
  );
}

export function patternOf(surface: Surface, scale: number): Paint {
  const detail = DETAILS.find((pixels) => pixels >= scale * 0.9) ?? FINEST;
  patternsInUse.add(nameOf(surface, detail));
  return painted(surface, detail);
}

export function paintPatternsAhead(names: readonly string[]): void {
  for (const surface of Object.keys(TEXTURES) as Surface[]) {
    for (const detail of DETAILS) if (names.includes(nameOf(surface, detail))) painted(surface, detail);
  }
}
