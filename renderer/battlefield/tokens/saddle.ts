import { type Grid, middleOf, type Point } from "../../../rules/geometry";
import type { Mark } from "../marks";
import type { SceneToken } from "../scene";
import { tokenRadius } from "./paint-token";

type Seated = Pick<SceneToken, "at" | "size" | "mount">;

/** A rider sits high on the mount and to one side, so that both faces show. `middle` is that of their space. */
function seatAt(grid: Grid, token: Seated, middle: Point): Point {
  if (!token.mount) return middle;
  const offset = 0.95 * (tokenRadius(grid, token.mount) - tokenRadius(grid, token));
  return { x: middle.x + offset, y: middle.y - offset };
}

/** Where a token is drawn. */
export function middleOfToken(grid: Grid, token: Seated): Point {
  return seatAt(grid, token, middleOf(grid, { at: token.at, size: token.mount?.size ?? token.size }));
}

/** A token in hand, over its mount if it has one. */
export function ghostsOf(grid: Grid, middle: Point, token: SceneToken, mount?: SceneToken): Mark[] {
  const ghost: Mark = { kind: "ghost", token, at: seatAt(grid, token, middle) };
  return mount ? [{ kind: "ghost", token: { ...mount, facing: token.facing }, at: middle }, ghost] : [ghost];
}
