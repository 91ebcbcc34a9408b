// Which cells of a map lie behind its secret doors.
import { combatantsIn } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import { terrainOf } from "../../engine/fight/board";
import {
  along,
  bystanderAt,
  type Cell,
  cellAt,
  cellKey,
  centreOf,
  createBoard,
  createTerrain,
  lengthBetween,
  type Point,
  reachableCells,
  type Segment,
} from "../../geometry";
import { lowest, plus, times } from "../../geometry/grid/vector";
import { patchFinder } from "../../records/ground-layers";
import { rowOf, rowsIn } from "../../records/lookup";

/** Cells that can be walked between with no secret door. */
type Region = Cell[];

/** Farther than any walk on a map. */
const ANY_DISTANCE = 10_000_000;

/** The points so far to the left and to the right of a barrier's middle. */
export function pointsBeside({ from, to }: Segment, distance: number): Point[] {
  const across = times({ x: to.y - from.y, y: from.x - to.x }, distance / lengthBetween(from, to));
  return [1, -1].map((side) => plus(along(from, to, 0.5), times(across, side)));
}

function regionFinder(state: State, encounter: string): (cell: Cell) => Region {
  const barriers = rowsIn(state.barriers, encounter).filter(
    ({ kind, door, prop }) => !prop && (kind === "wall" || door === "secret"),
  );
  const board = createBoard(createTerrain({ ...terrainOf(state, encounter), ground: [], barriers }), []);
  const regions = new Map<string, Region>();
  return (start) => {
    const known = regions.get(cellKey(start));
    if (known) return known;
    const region = [
      start,
      ...reachableCells(board, bystanderAt(start), ANY_DISTANCE).map(({ cell }) => cell),
    ];
    for (const cell of region) regions.set(cellKey(cell), region);
    return region;
  };
}

/** The sets of regions that secret doors join. */
function joinedBy(doors: Region[][]): Region[][] {
  let groups: Region[][] = [];
  for (const sides of doors) {
    const isJoined = (group: Region[]) => sides.some((side) => group.includes(side));
    const joined = new Set([...sides, ...groups.filter(isJoined).flat()]);
    groups = [...groups.filter((group) => !isJoined(group)), [...joined]];
  }
  return groups;
}

/**
 * The party's side of a secret door is the open one. Where the party is not, a dungeon in rock is entered by
 * the room that was drawn first, and any other map by its larger part.
 */
export function secretGroundOf(
  state: State,
  encounter: string,
): { open: Cell[]; secret: Cell[] } | undefined {
  const doors = rowsIn(state.barriers, encounter).filter(({ door }) => door === "secret");
  if (doors.length === 0) return undefined;
  const { grid, picture, ground } = rowOf(state, "encounters", encounter).map;
  const patches = rowsIn(state.patches, encounter);
  const isInRock = !picture && !ground && patches.some(({ room }) => room);
  const patchAt = patchFinder(patches);
  const roomAt = patchFinder(patches.filter(({ room }) => room));
  const roomOrder = (cell: Cell) => roomAt(centreOf(grid, cell))?.order ?? Number.MAX_SAFE_INTEGER;
  const rank = (region: Region) =>
    isInRock ? region.reduce((first, cell) => Math.min(first, roomOrder(cell)), Infinity) : -region.length;

  const regionAt = regionFinder(state, encounter);
  const heroes = combatantsIn(state, encounter).filter(({ side }) => side === "party");
  const entered = new Set(heroes.map(({ token }) => regionAt(token.at)));
  const groups = joinedBy(
    doors.map((door) => pointsBeside(door, grid.size / 2).map((point) => regionAt(cellAt(grid, point)))),
  );
  for (const group of groups.filter((each) => !each.some((region) => entered.has(region))))
    entered.add(lowest(group, rank) ?? []);
  const secret = groups.flat().flatMap((region) => (entered.has(region) ? [] : region));
  return {
    open: [...entered].flat(),
    secret: isInRock ? secret.filter((cell) => patchAt(centreOf(grid, cell))) : secret,
  };
}
