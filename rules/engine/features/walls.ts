// What is particular to a zone that is laid as a wall, straight or in a ring.

import {
  along,
  areaCells,
  bystanderAt,
  type Cell,
  canStand,
  centreOf,
  lengthBetween,
  middleOf,
  type Point,
  type Segment,
  type Template,
} from "../../geometry";
import { distinct } from "../../geometry/grid/cell-patches";
import { minus, sideOf } from "../../geometry/grid/vector";
import type { Zone } from "../../records/zone";
import { type Combatant, combatantsIn } from "../core/combatant";
import type { Play } from "../core/play";
import type { State } from "../core/state";
import { boardOf } from "../fight/board";
import { stepAside } from "../fight/movement";

/** Starts the ids of a solid zone's barriers, which go when the zone does. */
export const wallOf = ({ id }: Zone) => `${id}-wall`;

/** From end to end, and half a cell past each. */
function lineThrough(points: Point[]): Segment[] {
  const farthestFrom = (start = points[0]) =>
    start &&
    points.reduce((one, other) => (lengthBetween(start, other) > lengthBetween(start, one) ? other : one));
  const first = farthestFrom();
  const last = farthestFrom(first);
  if (!first || !last || first === last) return [];
  const overhang = 0.5 / (points.length - 1);
  return [{ from: along(first, last, -overhang), to: along(first, last, 1 + overhang) }];
}

/** It is left open where the map's edge or another wall has cut the ring. */
function loopThrough(points: Point[], middle: Point, cellSize: number): Segment[] {
  const angleOf = (point: Point) => Math.atan2(point.y - middle.y, point.x - middle.x);
  const round = points.toSorted((a, b) => angleOf(a) - angleOf(b));
  const pieces = round
    .map((to, index) => ({ from: round.at(index - 1) ?? to, to }))
    .filter(({ from, to }) => lengthBetween(from, to) < 1.5 * cellSize);
  // An open end runs on to the edge of its cell, so that nothing gets round it.
  return pieces.map(({ from, to }) => ({
    from: pieces.some((other) => other.to === from) ? from : along(from, to, -0.5),
    to: pieces.some((other) => other.from === to) ? to : along(from, to, 1.5),
  }));
}

/** Runs barriers through the zone's cells. Whoever stands in their way is put to one side. */
export function raiseWall(play: Play, zone: Zone, template?: Template, clear?: boolean): void {
  const { encounter, cells } = zone;
  const wasRoom = boardOf(play.state, encounter);
  const { grid } = wasRoom.terrain;
  const points = cells.map((cell) => centreOf(grid, cell));
  const pieces = template?.ring
    ? loopThrough(points, centreOf(grid, template.at), grid.size)
    : lineThrough(points);
  play.put(
    "barriers",
    pieces.map((piece, index) => ({
      id: `${wallOf(zone)}-${index}`,
      encounter,
      kind: "wall",
      ...piece,
      ...(clear && { clear }),
    })),
  );
  for (const { id, token, figure } of combatantsIn(play.state, encounter)) {
    if (canStand(wasRoom, figure, token.at)) stepAside(play, id);
  }
}

/** A wall's cells, and those within so many feet on the side away from the user, or with less than 0 on the user's. */
export function cellsAlongside(
  state: State,
  user: Combatant,
  template: Template,
  wall: Cell[],
  feet: number,
): Cell[] {
  const { terrain } = boardOf(state, user.token.encounter);
  const { grid } = terrain;
  const { at, direction = user.token.facing, ring } = template;
  const start = centreOf(grid, at);
  const behind = centreOf(grid, minus(at, direction));
  const radius = Math.min(...wall.map((cell) => lengthBetween(start, centreOf(grid, cell))));
  const sideAt = (point: Point) =>
    Math.sign(ring ? lengthBetween(start, point) - radius : sideOf(behind, start, point));
  const wanted = (sideAt(middleOf(grid, user.figure)) || 1) * -Math.sign(feet);
  const near = wall
    .flatMap((cell) =>
      areaCells(terrain, { shape: "aura", at: cell, feet: Math.abs(feet) }, bystanderAt(cell)),
    )
    .filter((cell) => sideAt(centreOf(grid, cell)) === wanted);
  return distinct([...wall, ...near]);
}
