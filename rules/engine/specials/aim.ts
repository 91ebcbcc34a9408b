import { Refusal } from "../../basics/refusal";
import {
  areaOf,
  bystanderAt,
  type Cell,
  cellsOf,
  centreOf,
  cover,
  distance,
  FEET_PER_CELL,
  inReach,
  middleOf,
  type Point,
} from "../../geometry";
import { byAge } from "../../records/lookup";
import { isArea, type Special } from "../../records/special";
import type { Situation } from "../core/action";
import { type Combatant, combatantOf } from "../core/combatant";
import { fightOf } from "../fight/fight";

/** Where a special falls, and on whom. */
export interface Aim {
  caught: Combatant[];
  /** An area's cells, or else those of the one creature. */
  cells: Cell[];
  origin?: Point;
  objection?: string;
}

function whyOutOfRange(
  { state, board, actor, target }: Situation,
  { aim, range }: Special,
): string | undefined {
  if (actor.id === target.id) return undefined;
  // Outside a fight there is time to walk over to a friend.
  if (aim === "ally" && !fightOf(state, actor)) return undefined;
  if (inReach(board, actor.figure, target.figure, Math.max(range, FEET_PER_CELL))) return undefined;
  const feet = distance(board, actor.figure, target.figure);
  return feet > range
    ? `${target.name} is out of range, ${feet} ft away.`
    : `${target.name} is in full cover.`;
}

function aimAtCreatures(situation: Situation, special: Special): Aim {
  const { state, board, intent, actor, target } = situation;
  const { grid } = board.terrain;
  const isHazard = special.kind === "hazard";
  const others = isHazard ? (intent.group ?? []).filter((id) => id !== target.id) : [];
  const isDead = target.status.posture === "dead";
  return {
    caught: [target, ...others.map((id) => combatantOf(state, id))],
    cells: cellsOf(grid, target.figure),
    origin: isHazard ? undefined : middleOf(grid, actor.figure),
    objection: isDead ? `${target.name} is dead.` : whyOutOfRange(situation, special),
  };
}

function whyOutOfPlace(
  { board, actor }: Situation,
  { aim, range, kind }: Special,
  at: Cell,
): string | undefined {
  if (kind === "hazard" || aim === "aura") return undefined;
  const place = bystanderAt(at);
  const feet = distance(board, actor.figure, place);
  if (aim !== "burst") {
    const isOwn = cellsOf(board.terrain.grid, actor.figure).some(({ x, y }) => x === at.x && y === at.y);
    return isOwn ? undefined : `A ${aim} starts from ${actor.name}.`;
  }
  if (feet > range) return `That is ${feet} ft away, beyond the range of ${range} ft.`;
  return cover(board, actor.figure, place).degree === "full"
    ? `${actor.name} has no line to there.`
    : undefined;
}

export function aimOf(situation: Situation, special: Special): Aim {
  if (!isArea(special)) return aimAtCreatures(situation, special);
  const { state, board, intent, actor } = situation;
  const { grid } = board.terrain;
  const placement = special.aim === "aura" ? { at: actor.token.at } : intent.area;
  if (!placement) throw new Refusal(`Point at where ${special.name} falls.`);
  const { cells, caught } = areaOf(
    board,
    { ...placement, shape: special.aim, feet: special.size },
    actor.figure,
  );
  return {
    caught: caught
      .toSorted(byAge)
      .map(({ id }) => combatantOf(state, id))
      .filter(({ status }) => status.posture !== "dead"),
    cells,
    origin: special.aim === "burst" ? centreOf(grid, placement.at) : middleOf(grid, actor.figure),
    objection:
      cells.length === 0 ? "It would fall off the map." : whyOutOfPlace(situation, special, placement.at),
  };
}
