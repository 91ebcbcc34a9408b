// Floor tiles make a finer lattice than the grid. They give themselves away when every second or third line stands out.
import { lowest, plus, times } from "../geometry/grid/vector";
import type { Lattice } from "./lattices";
import { mean, type Side } from "./sides";

/** How far some regular share of a lattice's lines stands out from their neighbours. */
export interface Accent {
  /** How many times stronger they are. */
  ratio: number;
  /** In standard errors, so that a few lines count for little. */
  certainty: number;
  /** Those lines alone. */
  lattice: Lattice;
}

const TILES_TO_A_CELL = [2, 3];
const FEWEST_LINES = 3;
const TINY = 0.02;

/** Each line is held against its two neighbours, which run through the same rooms. */
function contrastOf(strengths: Map<number, number>, every: number, first: number) {
  const pairs = [...strengths].flatMap(([line, own]) => {
    const [before, after] = [strengths.get(line - 1), strengths.get(line + 1)];
    const counts = (line - first) % every === 0 && before !== undefined && after !== undefined;
    return counts ? [{ own, beside: every === 2 ? (before + after) / 2 : Math.max(before, after) }] : [];
  });
  if (pairs.length < FEWEST_LINES) return { first, ratio: 1, certainty: 0 };
  const gaps = pairs.map(({ own, beside }) => own - beside);
  const gap = mean(gaps);
  const error = Math.sqrt(mean(gaps.map((each) => (each - gap) ** 2)) / (gaps.length - 1));
  const ratio = 1 + gap / Math.max(TINY, mean(pairs.map(({ beside }) => beside)));
  return { first, ratio, certainty: gap / Math.max(TINY / 4, error) };
}

/** An accent counts only as far as both families of lines show it. Hexes have no tiles. */
export function accentOf(
  lattice: Lattice,
  families: Side[][],
  strengthOf: (side: Side) => number,
): Accent | undefined {
  if (lattice.reading.kind !== "square") return undefined;
  const strengths = families.map(
    (sides) =>
      new Map(
        [...Map.groupBy(sides, ({ line }) => line)].map(([line, its]) => [line, mean(its.map(strengthOf))]),
      ),
  );
  const accents = TILES_TO_A_CELL.flatMap((every): Accent[] => {
    const [columns, rows] = strengths.map((lines) =>
      lowest(
        Array.from({ length: every }, (_, first) => contrastOf(lines, every, first)),
        ({ ratio }) => -ratio,
      ),
    );
    if (!columns || !rows) return [];
    const origin = plus(lattice.origin, times({ x: columns.first, y: rows.first }, lattice.cell));
    return [
      {
        ratio: Math.min(columns.ratio, rows.ratio),
        certainty: Math.min(columns.certainty, rows.certainty),
        lattice: { ...lattice, cell: lattice.cell * every, origin },
      },
    ];
  });
  return lowest(accents, ({ certainty }) => -certainty);
}
