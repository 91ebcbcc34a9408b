import type { State } from "../../engine/core/state";
import { along, type Barrier, type Cell, cellAt, cellKey, lengthBetween, type Point } from "../../geometry";
import { plus, times } from "../../geometry/grid/vector";
import { mergeWalls } from "../../perception/merge-walls";
import type { MapPlan } from "./map-plan";
import { pointsBeside, secretGroundOf } from "./secret-ground";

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

/** The plan without whatever lies behind its secret doors. */
export function withoutSecretRooms(plan: MapPlan, state: State, encounter: string): MapPlan {
  const reach = secretGroundOf(state, encounter);
  if (!reach) return plan;
  const { grid, picture } = plan.map;
  const among = (cells: Cell[]) => {
    const keys = new Set(cells.map(cellKey));
    return (point: Point) => keys.has(cellKey(cellAt(grid, point)));
  };
  const [isOpen, isSecret] = [among(reach.open), among(reach.secret)];
  function shows(barrier: Pick<Barrier, "from" | "to">): boolean {
    const sides = pointsBeside(barrier, grid.size / 4);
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
