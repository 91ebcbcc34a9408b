// Evenly spaced lines may yet be planks, bricks or walls. A grid has every side of its cells, so each is looked at.
import { type Lattice, linesPerCell } from "./lattices";
import { acrossOf, alongOf, BAND, presenceOf, type Ridges } from "./ridges";

/** One side of one cell. */
export interface Side {
  family: number;
  /** Which line of its family it lies on, and how many sides along that line, both from the origin. */
  line: number;
  step: number;
  /** 1 if it is plainly drawn, and about 0 on average where nothing is. */
  drawn: number;
  /** Its median depth in grey levels. */
  depth: number;
}

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** A side with this much presence all along it is plainly drawn. */
const PLAIN = 0.2;

function measure(
  { columns, bands, depths }: Ridges,
  shade: number,
  across: number,
  along: number,
  length: number,
) {
  const column = across + columns / 2 - 0.5;
  const first = Math.round((along - length / 2) / BAND + bands / 2);
  const last = Math.max(first + 1, Math.round((along + length / 2) / BAND + bands / 2));
  if (column < 0 || column >= columns - 1 || first < 0 || last > bands) return undefined;
  const found: number[] = [];
  for (let band = first; band < last; band++) {
    const place = band * columns + Math.floor(column);
    // A thin line falls in one of two columns, so they are added rather than averaged.
    found.push(shade * ((depths[place] ?? 0) + (depths[place + 1] ?? 0)));
  }
  const presence = found.reduce((sum, depth) => sum + presenceOf(depth), 0) / found.length;
  if (Number.isNaN(presence)) return undefined;
  const depth = found.sort((a, b) => a - b)[found.length >> 1] ?? 0;
  return { drawn: Math.max(-1, Math.min(1, presence / PLAIN)), depth };
}

/** Every side that lies wholly in the picture. `shift` moves them all off their lines, by a share of the period. */
export function sidesOf({ reading: { kind, shade, families }, cell, origin }: Lattice, shift = 0): Side[] {
  const period = cell / linesPerCell(kind);
  const isSquare = kind === "square";
  const [length, pitch] = isSquare ? [cell, cell] : [cell / Math.sqrt(3), cell * Math.sqrt(3)];
  return families.flatMap(({ ridges }, family) => {
    const lines = Math.ceil(ridges.columns / period / 2) + 2;
    const steps = Math.ceil((ridges.bands * BAND) / pitch / 2) + 2;
    const sides: Side[] = [];
    for (let line = -lines; line <= lines; line++) {
      const across = acrossOf(ridges, origin) + (line + shift) * period;
      // A hex's own sides lie level with its centre, on the odd lines.
      const stagger = isSquare || line % 2 === 0 ? 0.5 : 0;
      for (let step = -steps; step <= steps; step++) {
        const along = alongOf(ridges, origin) + (step + stagger) * pitch;
        const found = measure(ridges, shade, across, along, length);
        if (found) sides.push({ family, line, step, ...found });
      }
    }
    return sides;
  });
}
