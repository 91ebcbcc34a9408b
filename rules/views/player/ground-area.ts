import { type Box, boxAround, isInBox, middleOf, type Rect, rectOf } from "../../geometry";
import { extentOf } from "../../perception/mask";
import type { PlayerView } from "../tv/player-view";

/** Cells of ground that are painted round the party, and the fewest before more is painted. */
const ROOM = 24;
const LEAST_ROOM = 12;

function overlapOf(a: Box, b: Box): Box {
  const [minX, minY] = [Math.max(a.minX, b.minX), Math.max(a.minY, b.minY)];
  return { minX, minY, maxX: Math.min(a.maxX, b.maxX), maxY: Math.min(a.maxY, b.maxY) };
}

/** The part of the map that phones get a picture of: what the party knows, near where it is. `before` stays if it will do. */
export function groundArea({ map, tokens, fogMode, known }: PlayerView, before?: Rect): Rect | undefined {
  const whole = { minX: 0, minY: 0, maxX: map.size.width, maxY: map.size.height };
  const ground = fogMode === "none" ? whole : overlapOf(whole, boxAround(known.flatMap(extentOf), 1));
  const party = tokens.filter(({ side }) => side === "party").map((token) => middleOf(map.grid, token));
  const near = (cells: number) =>
    party.length > 0 ? overlapOf(ground, boxAround(party, cells * map.grid.size)) : ground;

  const { minX, minY, maxX, maxY } = near(LEAST_ROOM);
  if (!(minX < maxX && minY < maxY)) return undefined;
  const painted =
    before && boxAround([before, { x: before.x + before.width, y: before.y + before.height }], 1e-6);
  const willDo = painted && isInBox(painted, { x: minX, y: minY }) && isInBox(painted, { x: maxX, y: maxY });
  return willDo ? before : rectOf(near(ROOM));
}
