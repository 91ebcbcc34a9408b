import type { Point, Rect } from "../../rules/geometry";
import { boxAround } from "../../rules/geometry/vector";
import type { SceneFog } from "./scene";

function inJustOne<Item>(a: readonly Item[], b: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  if (a === b) return [];
  const missingFrom = (others: readonly Item[], items: readonly Item[]) => {
    const keys = new Set(others.map(keyOf));
    return items.filter((item) => !keys.has(keyOf(item)));
  };
  return [...missingFrom(a, b), ...missingFrom(b, a)];
}

const cornersOf = ({ x, y, width, height }: Rect): Point[] => [
  { x, y },
  { x: x + width, y: y + height },
];

export function rectAround(points: readonly Point[]): Rect {
  const { minX, minY, maxX, maxY } = boxAround(points);
  return { x: minX, y: minY, width: maxX - minX, height: maxY - minY };
}

/** A rectangle round all that differs between two fogs of one kind, if anything does. */
export function changedArea(before: SceneFog, now: SceneFog): Rect | undefined {
  const ground = inJustOne(
    before.revealed,
    now.revealed,
    ({ x, y, width, height }) => `${x} ${y} ${width} ${height}`,
  );
  const views = inJustOne(before.sight ?? [], now.sight ?? [], (polygon) => polygon);
  const points = [...ground.flatMap(cornersOf), ...views.flat()];
  return points.length > 0 ? rectAround(points) : undefined;
}
