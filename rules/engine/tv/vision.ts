import {
  type Box,
  boxAround,
  cellsOf,
  centreOf,
  isInPolygon,
  middleOf,
  type Point,
  type Space,
  sight,
  type Terrain,
} from "../../geometry";
import { type Combatant, combatantsIn } from "../fight/combatant";
import { knownGround } from "../fog/known-ground";
import { isInMask, type Mask } from "../fog/mask";
import { polygonMask } from "../fog/mask-shapes";
import type { FogMode } from "../records/fog";
import { rowOf, type State } from "../records/state";
import { remembered } from "../remembered";
import { playerBarriers, playerTerrain } from "./player-barriers";

/** What one of the party sees. */
interface Sightline {
  eye: Point;
  polygon: readonly Point[];
  box: Box;
  mask: Mask;
}

/** What the players know and see of an encounter's ground. */
export interface Vision {
  mode: FogMode;
  /** Revealed by hand, or explored, in strips. Empty without fog. */
  known: readonly Mask[];
  /** Empty unless the fog is by sight. */
  sightlines: readonly Sightline[];
}

const CLEAR: Vision = { mode: "none", known: [], sightlines: [] };

const cachedTerrain = remembered<Terrain>();
const cachedSightline = remembered<Sightline>();

/** Sight is taken among the players' own walls, or its corners would mark a secret door's ends. */
function sightlinesIn(state: State, encounter: string): Sightline[] {
  const { map } = rowOf(state, "encounters", encounter);
  const { grid, size } = map;
  const barriers = playerBarriers(state, encounter);
  const terrain = cachedTerrain(map, [barriers], () =>
    playerTerrain(barriers, { grid, size, diagonals: "equal" }),
  );
  const sightlineOf = ({ figure }: Combatant) =>
    cachedSightline(figure.at, [terrain, figure.size], () => {
      const eye = middleOf(grid, figure);
      const polygon = sight(terrain, eye);
      return { eye, polygon, box: boxAround(polygon), mask: polygonMask(polygon, size) };
    });
  return combatantsIn(state, encounter)
    .filter(
      ({ side, token, status }) =>
        side === "party" && token.presence === "shown" && status.posture !== "dead",
    )
    .map(sightlineOf)
    .sort((a, b) => a.eye.y - b.eye.y || a.eye.x - b.eye.x);
}

export function visionOf(state: State, encounter: string): Vision {
  const fog = state.fog.get(encounter);
  if (!fog || fog.mode === "none") return CLEAR;
  const sightlines = fog.mode === "sight" ? sightlinesIn(state, encounter) : CLEAR.sightlines;
  return { mode: fog.mode, known: knownGround(state, fog), sightlines };
}

/** Whether the players know the ground at a point, even if they cannot see it just now. */
export function isKnown({ mode, known }: Pick<Vision, "mode" | "known">, point: Point): boolean {
  return mode === "none" || known.some((strip) => isInMask(strip, point));
}

function isInView(vision: Vision, point: Point): boolean {
  if (vision.mode !== "sight") return isKnown(vision, point);
  const { x, y } = point;
  return vision.sightlines.some(
    ({ box, polygon }) =>
      x >= box.minX && x <= box.maxX && y >= box.minY && y <= box.maxY && isInPolygon(point, polygon),
  );
}

/** Whether the players see a combatant, where it is or at another place. Fog never hides their own. */
export function isSeen(state: State, vision: Vision, combatant: Combatant, space: Space = combatant.figure) {
  const { presence, encounter } = combatant.token;
  if (presence !== "shown") return false;
  if (combatant.side === "party" || vision.mode === "none") return true;
  const { grid } = rowOf(state, "encounters", encounter).map;
  return cellsOf(grid, space).some((cell) => isInView(vision, centreOf(grid, cell)));
}
