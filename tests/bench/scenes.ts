import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import {
  type Barrier,
  type Cell,
  cellKey,
  type Grid,
  type Point,
  type Side,
  type TerrainPlan,
} from "../../rules/geometry";

/** Where a token starts. */
export type Post = { side: Side; at: Cell; facing: Cell };

export type Scene = TerrainPlan & {
  size: { width: number; height: number };
  barriers: Barrier[];
  posts: Post[];
  /** The corners of the plots, those with a skirmish first. */
  plots: Point[];
};

export const SQUARE_GRID: Grid = { kind: "square", size: 1, origin: { x: 0, y: 0 } };

export const LARGE = { tokens: 200, walls: 10_000 };
export const ORDINARY = { tokens: 12, walls: 300 };
export const SMALL = { tokens: 20, walls: 1000 };

/** The map is made of plots this many cells wide, rooms and caves by turns, with one skirmish in every tenth. */
const PLOT = 14;
const WALLS_PER_PLOT = 25;
export const SKIRMISH = 5;

type Random = () => number;
type Piece = Omit<Barrier, "id">;

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  return () => uniformFloat64(generator);
}

export const between = (random: Random, low: number, high: number) =>
  low + Math.floor(random() * (high - low + 1));

/** Rooms and caves with exactly so many barriers and tokens. The map grows with them, so their density stays the same. */
export function roomsAndCaves(counts: { tokens: number; walls: number }, seed = 1): Scene {
  const random = seededRandom(seed);
  const plots = Math.ceil(counts.walls / WALLS_PER_PLOT);
  const columns = 2 * Math.ceil(Math.sqrt(plots) / 2);
  const corners = Array.from({ length: plots }, (_, plot) => ({
    x: (plot % columns) * PLOT,
    y: Math.floor(plot / columns) * PLOT,
  }));
  const pieces = corners.flatMap((corner, plot) =>
    plot % 2 === 0 ? room(corner, random) : cave(corner, random),
  );
  // Plots that are equal by this count lie on an even lattice, none beside another.
  const rank = ({ x, y }: Point) => ((x + 3 * y) / PLOT + 5) % 10;
  const fields = corners.toSorted((a, b) => rank(a) - rank(b));
  return {
    grid: SQUARE_GRID,
    diagonals: "equal",
    size: { width: columns * PLOT, height: Math.ceil(plots / columns) * PLOT },
    barriers: pieces.slice(0, counts.walls).map((piece, index) => ({ id: `barrier-${index}`, ...piece })),
    posts: skirmishes(fields, counts.tokens, random),
    plots: fields,
  };
}

/** Four sides, each with a doorway, and a table inside: 13 barriers. */
function room(corner: Point, random: Random): Piece[] {
  const [left, top] = [corner.x + between(random, 0, 1), corner.y + between(random, 0, 1)];
  const [right, bottom] = [corner.x + between(random, 11, 13), corner.y + between(random, 11, 13)];
  const sides = [
    { start: { x: left, y: top }, step: { x: 1, y: 0 }, length: right - left },
    { start: { x: left, y: bottom }, step: { x: 1, y: 0 }, length: right - left },
    { start: { x: left, y: top }, step: { x: 0, y: 1 }, length: bottom - top },
    { start: { x: right, y: top }, step: { x: 0, y: 1 }, length: bottom - top },
  ];
  const walls = sides.flatMap(({ start, step, length }): Piece[] => {
    const at = (cells: number) => ({ x: start.x + step.x * cells, y: start.y + step.y * cells });
    const doorway = between(random, 1, length - 2);
    return [
      { kind: "wall", from: at(0), to: at(doorway) },
      { kind: "door", door: random() < 0.5 ? "open" : "closed", from: at(doorway), to: at(doorway + 1) },
      { kind: "wall", from: at(doorway + 1), to: at(length) },
    ];
  });
  const table = { x: corner.x + between(random, 3, 8), y: corner.y + between(random, 3, 9) };
  return [...walls, { kind: "low", from: table, to: { x: table.x + 2, y: table.y } }];
}

/** A ragged ring with three mouths: 37 barriers. */
function cave(corner: Point, random: Random): Piece[] {
  const points = 43;
  const ring = Array.from({ length: points }, (_, index) => {
    const angle = (2 * Math.PI * index) / points;
    const radius = 5.4 + 1.2 * random();
    return {
      x: corner.x + PLOT / 2 + radius * Math.cos(angle),
      y: corner.y + PLOT / 2 + radius * Math.sin(angle),
    };
  });
  const turn = between(random, 0, points - 1);
  const isMouth = (index: number) => ((index + turn) % points) % 15 < 2;
  const pieces = ring.map((from, index): Piece => ({ kind: "wall", from, to: ring.at(index - 1) ?? from }));
  return pieces.filter((_, index) => !isMouth(index));
}

/** Small fights, the two sides mixed, in the middles of plots that are spread evenly over the map. */
function skirmishes(fields: Point[], count: number, random: Random): Post[] {
  const taken = new Set<string>();
  return Array.from({ length: count }, (_, index): Post => {
    const corner = fields[Math.floor(index / SKIRMISH) % fields.length] ?? { x: 0, y: 0 };
    let at: Cell;
    do at = { x: corner.x + between(random, 5, 8), y: corner.y + between(random, 5, 8) };
    while (taken.has(cellKey(at)));
    taken.add(cellKey(at));
    const facing = { x: random() < 0.5 ? 1 : -1, y: between(random, -1, 1) };
    return { side: index % 2 === 0 ? "party" : "foes", at, facing };
  });
}
