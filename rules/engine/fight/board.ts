import { type Board, createBoard, createTerrain, type Terrain } from "../../geometry";
import { difficultCells } from "../prepare/ground-layers";
import { campaignOf, rowOf, rowsIn, type State } from "../records/state";
import { remembered } from "../remembered";
import { combatantsIn } from "./combatant";

const cachedTerrain = remembered<Terrain>();
const cachedBoard = remembered<Board>();

export function terrainOf(state: State, encounter: string): Terrain {
  const { map } = rowOf(state, "encounters", encounter);
  const { diagonals } = campaignOf(state);
  return cachedTerrain(map, [state.barriers, state.patches, diagonals], () =>
    createTerrain({
      grid: map.grid,
      size: map.size,
      diagonals,
      barriers: rowsIn(state.barriers, encounter),
      difficult: difficultCells(map.grid, rowsIn(state.patches, encounter)),
    }),
  );
}

/** The encounter as geometry sees it: its terrain and every token that is in play. */
export function boardOf(state: State, encounter: string): Board {
  const terrain = terrainOf(state, encounter);
  return cachedBoard(terrain, [state.tokens, state.characters, state.campaign, state.editions], () => {
    const inPlay = combatantsIn(state, encounter).filter(({ token }) => token.presence !== "staged");
    const figures = inPlay.map(({ figure }) => figure);
    return createBoard(terrain, figures);
  });
}
