import { z } from "zod";
import { AREA_SHAPES, LIGHT_LEVELS, MOST_AREA_FEET, MOST_LIGHT_FEET } from "../../rules/geometry";

const cell = z.tuple([z.int(), z.int()]).transform(([x, y]) => ({ x, y }));
const point = z.tuple([z.number(), z.number()]).transform(([x, y]) => ({ x, y }));

const feetUpTo = (most: number, what: string) =>
  z.number().min(0).max(most, `${what} reaches at most ${most} ft`);

const radius = feetUpTo(MOST_LIGHT_FEET, "A light");
const glow = z.object({ bright: radius, dim: radius });

const area = z.object({
  shape: z.enum(AREA_SHAPES),
  feet: feetUpTo(MOST_AREA_FEET, "An area"),
  at: cell.optional(),
  corner: cell.optional(),
  direction: cell.optional(),
  height: z.number().min(0).optional(),
});

const token = z
  .object({
    id: z.string(),
    side: z.enum(["party", "foes", "neutral"]),
    at: cell,
    size: z.literal([1, 2, 3, 4]).default(1),
    facing: cell.default({ x: 1, y: 0 }),
    height: z.number().default(0),
    reach: z.number().min(0).default(5),
    state: z.enum(["standing", "prone", "down"]).default("standing"),
    light: glow.optional(),
    darkvision: z.number().min(0).optional(),
  })
  .transform(({ state, ...rest }) => ({ ...rest, posture: state }));

const barrier = z.object({
  kind: z.enum(["wall", "door", "window", "low"]),
  door: z.enum(["closed", "open", "locked", "secret"]).optional(),
  bars: z.boolean().optional(),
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
  area: area.optional(),
  ambient: z.enum(LIGHT_LEVELS).optional(),
  lights: z.array(glow.extend({ at: point })).optional(),
  ground: z.array(z.object({ at: cell, feet: z.number() })).optional(),
});

export type Position = z.infer<typeof position>;

export const positionFile = z.object({ positions: z.array(position) });
