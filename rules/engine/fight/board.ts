import { memoByIdentity } from "../../basics/memo-by-identity";
import { RecentMemo } from "../../basics/recent-memo";
import {
  type Board,
  cornersOf,
  createBoard,
  createTerrain,
  type Figure,
  type Terrain,
  variantOf,
} from "../../geometry";
import { difficultCells, raisedCells, rockOf, waterOf } from "../../records/ground-layers";
import { campaignOf, rowOf, rowsIn } from "../../records/lookup";
import { isShunned, slowingOf, traitsOf } from "../../records/zone";
import type { Intent, Situation } from "../core/action";
import { type Combatant, combatantOf, combatantsIn } from "../core/combatant";
import type { State } from "../core/state";

const cachedGround = memoByIdentity<Terrain>();
const cachedTerrain = memoByIdentity<Terrain>();
/** Most commands leave the terrain as it was, so the last one is at hand without a look-up. */
let latest: { state: State; encounter: string; terrain: Terrain } | undefined;
const boards = new RecentMemo<Board>();

/** The map as it was painted, with the barriers that it had when it was first asked for. */
function groundOf(state: State, encounter: string): Terrain {
  const { map } = rowOf(state, "encounters", encounter);
  const { diagonals } = campaignOf(state);
  const patches = rowsIn(state.patches, encounter);
  return cachedGround(map, [patches, diagonals], () =>
    createTerrain({
      grid: map.grid,
      size: map.size,
      diagonals,
      barriers: rowsIn(state.barriers, encounter),
      difficult: difficultCells(map.grid, patches),
      hazards: [],
      slowings: [],
      isRock: rockOf(map, patches),
      isWater: waterOf(map, patches),
      ground: raisedCells(map.grid, patches),
    }),
  );
}

export function terrainOf(state: State, encounter: string): Terrain {
  const { campaign, encounters, patches, barriers, zones } = state;
  const last = latest;
  const isAsLast =
    last?.encounter === encounter &&
    last.state.zones === zones &&
    last.state.barriers === barriers &&
    last.state.patches === patches &&
    last.state.encounters === encounters &&
    last.state.campaign === campaign;
  if (isAsLast) return last.terrain;
  latest = { state, encounter, terrain: withDoorsAndZones(state, encounter) };
  return latest.terrain;
}

function withDoorsAndZones(state: State, encounter: string): Terrain {
  const ground = groundOf(state, encounter);
  return cachedTerrain(ground, [state.barriers, state.zones], () => {
    const zones = rowsIn(state.zones, encounter);
    const rough = zones.flatMap((zone) => (traitsOf(zone).difficult ? zone.cells : []));
    return variantOf(ground, {
      barriers: rowsIn(state.barriers, encounter),
      difficult: [...(ground.difficult ?? []), ...rough.map((cell) => cornersOf(ground.grid, cell))],
      hazards: zones.filter(isShunned).map(({ cells }) => cells),
      slowings: zones.flatMap((zone) => slowingOf(zone) ?? []),
    });
  });
}

/** The encounter as geometry sees it: its terrain and every token that is in play. */
export function boardOf(state: State, encounter: string): Board {
  const terrain = terrainOf(state, encounter);
  const cast = combatantsIn(state, encounter);
  const known = boards.get(encounter, terrain, cast);
  if (known) return known;
  const figures: Figure[] = [];
  for (const { token, figure } of cast) {
    if (token.presence !== "staged" && !figure.mobility?.absent) figures.push(figure);
  }
  return boards.keep(createBoard(terrain, figures), encounter, terrain, cast);
}

/** An intent as things now stand, for an attack that something other than its card calls for. */
export function situationFor(
  state: State,
  intent: Intent,
  target: Combatant,
  unwatched?: boolean,
): Situation {
  const board = boardOf(state, target.token.encounter);
  return { state, board, intent, actor: combatantOf(state, intent.actor), target, unwatched };
}
