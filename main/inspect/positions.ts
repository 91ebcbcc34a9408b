import { z } from "zod";
import {
  type Board,
  cover,
  createBoard,
  createTerrain,
  distance,
  type Figure,
  flank,
  inReach,
  isBehind,
  type Point,
  trajectory,
} from "../../rules/geometry";

const cell = z.tuple([z.int(), z.int()]).transform(([x, y]) => ({ x, y }));
const point = z.tuple([z.number(), z.number()]).transform(([x, y]) => ({ x, y }));

const token = z
  .object({
    id: z.string(),
    side: z.enum(["party", "foes", "neutral"]),
    at: cell,
    size: z.literal([1, 2, 3]).default(1),
    facing: cell.default({ x: 1, y: 0 }),
    height: z.number().default(0),
    reach: z.number().min(0).default(5),
    state: z.enum(["standing", "prone", "down"]).default("standing"),
  })
  .transform(({ state, ...rest }): Figure => ({ ...rest, posture: state }));

const barrier = z.object({
  kind: z.enum(["wall", "door", "window", "low"]),
  door: z.enum(["closed", "open", "locked", "secret"]).optional(),
  from: point,
  to: point,
});

const position = z.object({
  grid: z.enum(["square", "hex"]),
  diagonals: z.enum(["equal", "alternating"]).default("equal"),
  barriers: z.array(barrier).default([]),
  tokens: z.array(token),
  attacker: z.string(),
  target: z.string(),
  range: z.number().min(0).default(Infinity),
});

type Position = z.infer<typeof position>;

const positionFile = z.object({ positions: z.array(position) });

/** The rulings for each position in a parsed position file. */
export function ruleOnPositions(json: unknown) {
  const file = positionFile.safeParse(json);
  if (file.success) return file.data.positions.map(ruleOn);
  const [issue] = file.error.issues;
  throw new Error(
    `This is not a position file. At ${issue?.path.join(".") || "the top"}: ${issue?.message}.`,
  );
}

function ruleOn(position: Position, index: number) {
  const board = boardOf(position);
  const named = (id: string) => {
    const figure = board.figures.find((each) => each.id === id);
    if (!figure) throw new Error(`Position ${index + 1} has no token “${id}”.`);
    return figure;
  };
  const attacker = named(position.attacker);
  const target = named(position.target);
  const flanking = flank(board, attacker, target);
  return {
    distance: distance(board, attacker, target),
    inReach: inReach(board, attacker, target, attacker.reach),
    cover: cover(board, attacker, target).degree,
    behind: isBehind(board, attacker, target),
    flanks: flanking !== undefined,
    flankHolds: flanking?.holds ?? false,
    inPath: trajectory(board, attacker, target, position.range).inPath.map(({ id }) => id),
  };
}

/** In a position file the hex (q, r) has its centre at (2q + r, 3r). */
const fromHexLattice = ({ x, y }: Point): Point => ({ x: x / 2, y: y / (2 * Math.sqrt(3)) });

function boardOf({ grid, diagonals, barriers, tokens }: Position): Board {
  const toMap = (end: Point) => (grid === "hex" ? fromHexLattice(end) : end);
  const terrain = createTerrain({
    grid: { kind: grid === "hex" ? "hex-pointy" : "square", size: 1, origin: { x: 0, y: 0 } },
    diagonals,
    barriers: barriers.map((each, index) => ({
      ...each,
      id: `${index}`,
      from: toMap(each.from),
      to: toMap(each.to),
    })),
  });
  return createBoard(terrain, tokens);
}
