// The steps that put a zone on the map and move it.
import {
  along,
  bystanderAt,
  type Cell,
  canStand,
  cellsOf,
  centreOf,
  distance,
  FEET_PER_CELL,
  lengthBetween,
  nearestFreeCells,
} from "../../geometry";
import type { StepOf } from "../../records/features/feature";
import type { Zone } from "../../records/zone";
import { type Combatant, combatantOf, combatantsIn } from "../core/combatant";
import type { Play } from "../core/play";
import type { State } from "../core/state";
import { boardOf } from "../fight/board";
import { displace } from "../fight/movement";
import { difficultyOf } from "./rolls";
import { type Run, tagsOfUse } from "./use";
import { middleCellOf, zoneOf } from "./zones";

/** Enough to take in every cell round the largest creature. */
const CELLS_TRIED = 30;

/** The barrier of a solid zone, which goes when the zone does. */
export const wallOf = ({ id }: Zone) => `${id}-wall`;

/** The free cell beside the target that is nearest to `from`. */
function cellBeside(state: State, { token, figure }: Combatant, from: Cell): Cell {
  const board = boardOf(state, token.encounter);
  const { grid } = board.terrain;
  const away = (cell: Cell) => lengthBetween(centreOf(grid, from), centreOf(grid, cell));
  const [nearest = token.at] = nearestFreeCells(board, 1, token.at, CELLS_TRIED)
    .filter((cell) => distance(board, bystanderAt(cell), figure) <= FEET_PER_CELL)
    .sort((a, b) => away(a) - away(b));
  return nearest;
}

/** Runs a barrier through the zone from end to end. Whoever stands in its way is put to one side. */
function raiseWall(play: Play, zone: Zone): void {
  const { encounter, cells } = zone;
  const { grid } = boardOf(play.state, encounter).terrain;
  const points = cells.map((cell) => centreOf(grid, cell));
  const farthestFrom = (start = points[0]) =>
    start &&
    points.reduce((one, other) => (lengthBetween(start, other) > lengthBetween(start, one) ? other : one));
  const first = farthestFrom();
  const last = farthestFrom(first);
  if (!first || !last || first === last) return;
  const overhang = 0.5 / (cells.length - 1);
  const [from, to] = [along(first, last, -overhang), along(first, last, 1 + overhang)];
  const wasRoom = boardOf(play.state, encounter);
  play.put("barriers", [{ id: wallOf(zone), encounter, kind: "wall", from, to }]);
  for (const { id, token, figure } of combatantsIn(play.state, encounter)) {
    const board = boardOf(play.state, encounter);
    if (canStand(board, figure, token.at) || !canStand(wasRoom, figure, token.at)) continue;
    const [at = token.at] = nearestFreeCells(board, figure.size, token.at, 1);
    displace(play, id, at);
  }
}

export function layZone(run: Run, step: StepOf<"zone">, caught: readonly Combatant[]): void {
  const { play, feature } = run;
  const { kind, on, when, look, rounds, steps, follows, beside, solid, ...ways } = step;
  const user = combatantOf(play.state, run.user.id);
  const { encounter, at } = user.token;
  const [target = user] = caught;
  const own = cellsOf(boardOf(play.state, encounter).terrain.grid, user.figure);
  const area = feature.activity?.aim === "aura" ? [...own, ...(run.cells ?? [])] : (run.cells ?? own);
  const cells = beside ? [cellBeside(play.state, target, at)] : area;
  if (cells.length === 0) return;
  const earlier = beside && zoneOf(play.state, run);
  if (earlier) play.remove("zones", [earlier.id]);

  const fight = play.state.fights.get(encounter);
  const magical = tagsOfUse(run).includes("magical");
  const size = feature.activity?.size ?? FEET_PER_CELL;
  const zone: Zone = {
    ...ways,
    id: play.newId("zone"),
    encounter,
    name: feature.name,
    look,
    cells,
    secret: false,
    prepared: false,
    maker: user.id,
    origin: { ...run.origin, difficulty: difficultyOf(play.state, run) },
    touched: fight && !ways.moments?.includes("reached") ? caught.map(({ id }) => id) : [],
    ...(steps?.length && {
      feature: { name: feature.name, kind: "hazard", magical, activity: { aim: "self", steps } },
    }),
    ...(rounds && { endsInRound: (fight?.round ?? 1) + rounds }),
    ...(follows && { follows: size }),
    ...(feature.kind === "spell" && look !== "rough" && { height: size }),
  };
  play.put("zones", [zone]);
  if (solid) raiseWall(play, zone);
}

export function moveZone(run: Run, [target]: readonly Combatant[]): void {
  const { play, feature } = run;
  const zone = zoneOf(play.state, run);
  if (!zone) return;
  const isAtFoe = target && feature.activity?.aim === "foe";
  const cells = isAtFoe ? [cellBeside(play.state, target, middleCellOf(zone))] : run.cells;
  if (cells?.length) play.put("zones", [{ ...zone, cells }]);
}
