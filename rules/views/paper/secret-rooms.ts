import { combatantsIn } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import { terrainOf } from "../../engine/fight/board";
import {
  along,
  type Barrier,
  bystanderAt,
  type Cell,
  cellAt,
  cellKey,
  createBoard,
  createTerrain,
  lengthBetween,
  type Point,
  reachableCells,
} from "../../geometry";
import { plus, times } from "../../geometry/grid/vector";
import { mergeWalls } from "../../perception/merge-walls";
import { rowsIn } from "../../records/lookup";
import type { MapPlan } from "./map-plan";

/** Farther than any walk on a map that can be printed. */
const ANY_DISTANCE = 100_000;

/** Where the party could get to, and where else only through a secret door. */
function reachOf(state: State, encounter: string): { open: Cell[]; secret: Cell[] } | undefined {
  const built = rowsIn(state.barriers, encounter).filter(({ prop }) => !prop);
  const hero = combatantsIn(state, encounter).find(({ side }) => side === "party");
  if (!hero || !built.some(({ door }) => door === "secret")) return undefined;
  const reachedPast = (bars: (barrier: Barrier) => boolean) => {
    const level = createTerrain({ ...terrainOf(state, encounter), ground: [], barriers: built.filter(bars) });
    return reachableCells(createBoard(level, []), bystanderAt(hero.token.at), ANY_DISTANCE).map(
      ({ cell }) => cell,
    );
  };
  const open = reachedPast(({ kind, door }) => kind === "wall" || door === "secret");
  const known = new Set(open.map(cellKey));
  return {
    open,
    secret: reachedPast(({ kind }) => kind === "wall").filter((cell) => !known.has(cellKey(cell))),
  };
}

const middleOfAll = (points: readonly Point[]) => times(points.reduce(plus), 1 / points.length);

function inPieces<Wall extends Pick<Barrier, "from" | "to">>(wall: Wall, longest: number): Wall[] {
  const count = Math.max(1, Math.round(lengthBetween(wall.from, wall.to) / longest));
  const pointAt = (index: number) => along(wall.from, wall.to, index / count);
  return Array.from({ length: count }, (_, index) => ({
    ...wall,
    from: pointAt(index),
    to: pointAt(index + 1),
  }));
}

/** The plan without whatever lies behind its secret doors, as seen from where the party stands. */
export function withoutSecretRooms(plan: MapPlan, state: State, encounter: string): MapPlan {
  const reach = reachOf(state, encounter);
  if (!reach) return plan;
  const { grid, picture } = plan.map;
  const among = (cells: Cell[]) => {
    const keys = new Set(cells.map(cellKey));
    return (point: Point) => keys.has(cellKey(cellAt(grid, point)));
  };
  const [isOpen, isSecret] = [among(reach.open), among(reach.secret)];
  function shows({ from, to }: Pick<Barrier, "from" | "to">): boolean {
    const across = times({ x: to.y - from.y, y: from.x - to.x }, grid.size / 4 / lengthBetween(from, to));
    const sides = [1, -1].map((side) => plus(along(from, to, 0.5), times(across, side)));
    return sides.some(isOpen) || !sides.some(isSecret);
  }
  const isWall = ({ kind, prop }: MapPlan["barriers"][number]) => kind === "wall" && !prop;
  const pieces = plan.barriers.filter(isWall).flatMap((wall) => inPieces(wall, grid.size));
  return {
    map: plan.map,
    blank: picture && reach.secret,
    patches: plan.patches.map((patch) => ({
      ...patch,
      polygons: patch.polygons.filter((points) => !isSecret(middleOfAll(points))),
    })),
    props: plan.props.filter(({ at }) => !isSecret(at)),
    strokes: plan.strokes.filter(({ points }) => !points.some(isSecret)),
    barriers: [
      ...mergeWalls(pieces.filter(shows)).map(({ from, to }) => ({ kind: "wall" as const, from, to })),
      ...plan.barriers.filter((barrier) => !isWall(barrier) && shows(barrier)),
    ],
  };
}
