import type { Diagonals, Point } from "../../geometry";
import { combatantsIn } from "../fight/combatant";
import type { Mask } from "../fog/mask";
import type { BattleMap, Patch, Prop, Stroke } from "../records/encounter";
import type { FogMode } from "../records/fog";
import { campaignOf, rowOf, rowsIn, type State } from "../records/state";
import { remembered } from "../remembered";
import { type Prices, pricesOf } from "../rules/rules-on";
import { type PlayerBarriers, playerBarriers, pointOf } from "./player-barriers";
import { type Cast, castOf, type PlayerToken, pictureOf } from "./player-tokens";
import { type PlayerTurn, playerTurn } from "./player-turn";
import { isSeen, type Vision, visionOf } from "./vision";

interface Scenery {
  map: BattleMap;
  patches: readonly Pick<Patch, "ground" | "difficult" | "room" | "polygons">[];
  props: readonly Pick<Prop, "kind" | "at" | "size">[];
  strokes: readonly Pick<Stroke, "points" | "colour">[];
}

/** All that the TV knows of an encounter. Each field is copied in by name, so a new one is secret until it is added. */
export interface PlayerView extends Scenery, PlayerBarriers {
  diagonals: Diagonals;
  prices: Prices;
  tokens: readonly PlayerToken[];
  turn: PlayerTurn | null;
  fogMode: FogMode;
  known: readonly Mask[];
  sight: readonly (readonly Point[])[];
}

/** A view, with what it takes to tell whether anything else may join it. Only the view leaves the main process. */
export interface Outlook {
  state: State;
  encounter: string;
  vision: Vision;
  cast: Cast;
  view: PlayerView;
}

const cachedScenery = remembered<Scenery>();

function sceneryOf(state: State, encounter: string): Scenery {
  const { map } = rowOf(state, "encounters", encounter);
  const { size, grid, picture, pictureArea, ground } = map;
  return cachedScenery(map, [state.patches, state.props, state.strokes], () => ({
    map: {
      size: { width: size.width, height: size.height },
      grid: { kind: grid.kind, size: grid.size, origin: pointOf(grid.origin) },
      picture: picture && pictureOf(picture),
      pictureArea,
      ground,
    },
    patches: rowsIn(state.patches, encounter)
      .toSorted((a, b) => a.order - b.order)
      .map(({ ground, difficult, room, polygons }) => ({ ground, difficult, room, polygons })),
    props: rowsIn(state.props, encounter).map(({ kind, at, size }) => ({ kind, at, size })),
    strokes: rowsIn(state.strokes, encounter).map(({ points, colour }) => ({ points, colour })),
  }));
}

export function outlookOn(state: State, encounter: string): Outlook {
  const vision = visionOf(state, encounter);
  const { mode, known, sightlines } = vision;
  const cast = castOf(combatantsIn(state, encounter).filter((each) => isSeen(state, vision, each)));
  const view: PlayerView = {
    ...sceneryOf(state, encounter),
    ...playerBarriers(state, encounter),
    diagonals: campaignOf(state).diagonals,
    prices: pricesOf(state),
    tokens: [...cast.values()],
    turn: playerTurn(state, encounter, cast),
    fogMode: mode,
    known,
    sight: sightlines.map(({ polygon }) => polygon),
  };
  return { state, encounter, vision, cast, view };
}
