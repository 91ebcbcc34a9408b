// The steps that put a zone on the map and move it.
import {
  bystanderAt,
  type Cell,
  cellsOf,
  centreOf,
  distance,
  FEET_PER_CELL,
  lengthBetween,
  nearestFreeCells,
  WALL_HEIGHT_FEET,
} from "../../geometry";
import type { StepOf } from "../../records/features/feature";
import { sideSchema } from "../../records/shapes";
import type { Zone } from "../../records/zone";
import { makeChecks, planCheck, rollableStats, statAmong } from "../combat/checks";
import { type Combatant, combatantOf, combatantsIn, isOut } from "../core/combatant";
import type { State } from "../core/state";
import { boardOf } from "../fight/board";
import { difficultyOf } from "./save-and-check-steps";
import { seesSpace } from "./travel";
import { type Run, tagsOfUse } from "./use";
import { cellsAlongside, raiseWall } from "./walls";
import { middleCellOf, zoneOf } from "./zones";

/** Enough to take in every cell round the largest creature. */
const CELLS_TRIED = 30;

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

function lineOf({ template }: Run): Pick<Zone, "line"> | undefined {
  const { shape, direction, width } = template ?? {};
  return shape === "line" && direction ? { line: { direction, width } } : undefined;
}

/** A burst on squares lies round a corner. */
function lightOf({ play, user, template }: Run): Pick<Zone, "shinesFrom"> {
  if (template?.shape !== "burst") return { shinesFrom: undefined };
  const { grid } = boardOf(play.state, user.token.encounter).terrain;
  const { at, corner = at } = template;
  const middle = grid.kind === "square" ? { x: corner.x - 0.5, y: corner.y - 0.5 } : at;
  return { shinesFrom: centreOf(grid, middle) };
}

/** Whether there are foes, and none of them sees the ground change or makes out the danger. */
function goesUnnoticed(run: Run, cells: readonly Cell[]): boolean {
  const { play, user, feature } = run;
  const { state } = play;
  const foes = combatantsIn(state, user.token.encounter).filter(
    (each) => each.side !== user.side && each.token.presence !== "staged" && !isOut(each),
  );
  if (foes.length === 0 || foes.some((foe) => cells.some((at) => seesSpace(state, foe, at)))) return false;
  const stat = statAmong(rollableStats(state), "perception").value;
  const difficulty = difficultyOf(state, run);
  const planned = foes.map((roller) => planCheck(state, { roller, stat, difficulty, kind: "check" }));
  return makeChecks(play, `Noticing ${feature.name}`, planned).every(({ degree }) => degree < 0);
}

export function layZone(run: Run, step: StepOf<"zone">, caught: readonly Combatant[]): void {
  const { play, feature } = run;
  const {
    kind,
    on,
    when,
    look,
    rounds,
    steps,
    follows,
    beside,
    solid,
    clear,
    spreads,
    camouflaged,
    hollow,
    ...ways
  } = step;
  const user = combatantOf(play.state, run.user.id);
  const { encounter, at } = user.token;
  const [target = user] = caught;
  const own = cellsOf(boardOf(play.state, encounter).terrain.grid, user.figure);
  const area =
    feature.activity?.aim === "aura" && !hollow ? [...own, ...(run.cells ?? [])] : (run.cells ?? own);
  const spread = spreads && run.template && cellsAlongside(play.state, user, run.template, area, spreads);
  const cells = beside ? [cellBeside(play.state, target, at)] : spread || area;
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
    secret: camouflaged === true && goesUnnoticed(run, cells),
    prepared: false,
    maker: user.id,
    origin: {
      ...run.origin,
      difficulty: difficultyOf(
        play.state,
        run,
        steps?.find((each) => each.kind === "save"),
      ),
    },
    touched: fight && !ways.moments?.includes("reached") ? caught.map(({ id }) => id) : [],
    ...(steps?.length && {
      feature: { name: feature.name, kind: "hazard", magical, activity: { aim: "self", steps } },
    }),
    ...(rounds && { endsInRound: (fight?.round ?? 1) + rounds }),
    ...(ways.dim && !follows && !ways.drifts && lightOf(run)),
    ...(follows && { follows: size, ...lineOf(run) }),
    ...(ways.affects && {
      sides: sideSchema.options.filter((side) => (side === user.side) === (ways.affects === "friends")),
    }),
    ...(feature.kind === "spell" && look !== "rough" && { height: ways.height ?? size }),
    ...(run.template?.shape === "wall" && { height: ways.height ?? WALL_HEIGHT_FEET }),
  };
  play.put("zones", [zone]);
  if (solid) raiseWall(play, zone, run.template, clear);
}

export function moveZone(run: Run, [target]: readonly Combatant[]): void {
  const { play, feature } = run;
  const zone = zoneOf(play.state, run);
  if (!zone) return;
  const isAtFoe = target && feature.activity?.aim === "foe";
  const cells = isAtFoe ? [cellBeside(play.state, target, middleCellOf(zone))] : run.cells;
  if (cells?.length)
    play.put("zones", [
      { ...zone, cells, ...(zone.line && lineOf(run)), ...(zone.shinesFrom && lightOf(run)) },
    ]);
}
