import type { BarrierShape } from "./contents";
import { withoutDoubles } from "./door-outlines";
import type { Frame } from "./foundry-frame";
import type { Wall } from "./foundry-scene";

const DOOR_STATES = ["closed", "open", "locked"] as const;
const SECRET_DOOR = 2;

/** Sight that is not blocked, or only from afar, as Foundry's windows have it. */
const CLEAR_SIGHT = [0, 30];
/** Sight that passes one such wall but not two, by its old number and its new. */
const LIMITED_SIGHT = [2, 10];
const BLOCKED_FROM_NEARBY = 40;

const sightOf = ({ sight, sense }: Wall) => sight ?? sense ?? 1;
const isClear = (wall: Wall) => CLEAR_SIGHT.includes(sightOf(wall));
const isPassable = ({ move, door }: Wall) => move === 0 && !door;
const isSecret = ({ door }: Wall) => door === SECRET_DOOR;

/** The kinds of wall that Riposte has no match for, and what becomes of each. */
const CHANGES: [(wall: Wall) => boolean, string][] = [
  [(wall) => isPassable(wall) && !isClear(wall), "Walls that tokens can walk through were left out."],
  [
    (wall) => !isPassable(wall) && LIMITED_SIGHT.includes(sightOf(wall)),
    "Terrain walls became plain walls, which block all sight.",
  ],
  [
    (wall) => !isPassable(wall) && sightOf(wall) === BLOCKED_FROM_NEARBY,
    "Walls that block sight only from nearby became plain walls.",
  ],
  [(wall) => !isPassable(wall) && Boolean(wall.dir), "One-way walls now block both ways."],
  [(wall) => Boolean(wall.door) && !isSecret(wall) && isClear(wall), "See-through doors became bars."],
  [(wall) => isSecret(wall) && isClear(wall), "See-through secret doors now block sight."],
];

export const remarksOnWalls = (walls: Wall[]): string[] =>
  CHANGES.flatMap(([isChanged, remark]) => (walls.some(isChanged) ? remark : []));

function shapeOf(wall: Wall, { place }: Frame): BarrierShape {
  const [x1, y1, x2, y2] = wall.c;
  const ends = { from: place({ x: x1, y: y1 }), to: place({ x: x2, y: y2 }) };
  if (!wall.door) return { ...ends, kind: isClear(wall) ? "window" : "wall" };
  if (isSecret(wall)) return { ...ends, kind: "door", door: "secret" };
  const door = DOOR_STATES[wall.ds ?? 0] ?? "closed";
  return { ...ends, kind: "door", door, ...(isClear(wall) && { bars: true }) };
}

export function barriersOf(walls: Wall[], frame: Frame): BarrierShape[] {
  const shapes = walls.filter((wall) => !isPassable(wall)).map((wall) => shapeOf(wall, frame));
  const { doors = [], others = [] } = Object.groupBy(shapes, ({ kind }) =>
    kind === "door" ? "doors" : "others",
  );
  return [...others, ...withoutDoubles(doors, ({ door }) => Number(door === "secret"))];
}
