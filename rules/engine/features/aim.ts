import { Refusal } from "../../basics/refusal";
import {
  type Area,
  areaOf,
  areFoes,
  bystanderAt,
  type Cell,
  cellsOf,
  centreOf,
  distance,
  FEET_PER_CELL,
  type Figure,
  inReach,
  isFullyCovered,
  isPlacedAtRange,
  middleOf,
  type Point,
  sameCell,
  type Template,
} from "../../geometry";
import type { Activity } from "../../records/features/feature";
import { isArea } from "../../records/features/nesting";
import { byAge } from "../../records/lookup";
import type { Situation } from "../core/action";
import { type Combatant, combatantOf, combatantsIn, isOut } from "../core/combatant";
import type { State } from "../core/state";
import { fightOf } from "../fight/fight";
import { preventedBy } from "../passives/passives";
import { meets } from "../passives/requirements";
import { timesOf } from "./repeat-step";
import { circumstanceOf, isOutOfReach, type Use } from "./use";
import { middleCellOf, zoneOf, zonesOf } from "./zones";

/** Where an activity falls, and on whom. */
export interface Aim {
  /** Those whom the GM may leave in or out, and those of them whom it takes. */
  open: Combatant[];
  taken: Combatant[];
  /** An area's cells, or else those of the one creature. */
  cells: Cell[];
  /** Where pushes come from. */
  from?: Point;
  template?: Template;
  objection?: string;
}

/** The choice between a straight wall and a ring. */
export const SHAPE = "shape";

/** What its range is measured from. */
function startOf(state: State, use: Use, { fromZone, aim }: Activity): Figure {
  const zone = fromZone && zoneOf(state, use);
  if (!zone) return use.user.figure;
  return bystanderAt((aim === "wall" && zone.cells.at(-1)) || middleCellOf(zone));
}

function whyOutOfRange(
  { state, board, actor }: Situation,
  use: Use,
  activity: Activity,
  target: Combatant,
): string | undefined {
  const { aim, range = FEET_PER_CELL } = activity;
  if (actor.id === target.id) return undefined;
  // Outside a fight there is time to walk over to a friend.
  if (aim === "ally" && !fightOf(state, actor)) return undefined;
  const start = startOf(state, use, activity);
  if (inReach(board, start, target.figure, Math.max(range, FEET_PER_CELL))) return undefined;
  const feet = distance(board, start, target.figure);
  return feet > range
    ? `${target.name} is out of range, ${feet} ft away.`
    : `${target.name} is in full cover.`;
}

export const raisesDead = (activity?: Activity) =>
  activity?.steps.some(({ kind }) => kind === "revive") ?? false;

function isAffected(state: State, use: Use, activity: Activity, target: Combatant): boolean {
  if ((target.status.posture === "dead") !== raisesDead(activity)) return false;
  if (activity.aim === "foe" && preventedBy(circumstanceOf(state, use, target), ["harm"])) return false;
  return !isOutOfReach(state, use, target) && meets(activity.only, circumstanceOf(state, use, target), use);
}

/** Whom else it could take, nearest the target first: friends or foes, as it is aimed. */
function othersInRange(situation: Situation, use: Use, activity: Activity): Combatant[] {
  const { state, board, actor, target } = situation;
  const isOfTheKind = (each: Combatant) =>
    activity.aim === "ally" ? each.side === actor.side : areFoes(actor, each) && !isOut(each);
  const feetTo = ({ figure }: Combatant) => distance(board, target.figure, figure);
  return combatantsIn(state, actor.token.encounter)
    .filter((each) => each.token.presence === "shown" || each.side === actor.side)
    .filter((each) => each.token.presence !== "staged" && isOfTheKind(each))
    .filter(
      (each) => !whyOutOfRange(situation, use, activity, each) && isAffected(state, use, activity, each),
    )
    .filter((each) => feetTo(each) <= (activity.apart ?? Infinity))
    .sort((a, b) => feetTo(a) - feetTo(b));
}

function aimAtCreatures(situation: Situation, use: Use, activity: Activity): Aim {
  const { state, board, intent, actor, target } = situation;
  const { grid } = board.terrain;
  const isHazard = use.feature.kind === "hazard";
  const most = isHazard ? Infinity : mostTargets(state, use, activity);
  const picked = [target, ...(intent.group ?? []).map((id) => combatantOf(state, id))];
  const others = most > 1 && !isHazard ? othersInRange(situation, use, activity) : [];
  const byId = Map.groupBy([...picked, ...others], ({ id }) => id);
  const open = most > 1 ? [...byId.values()].flatMap((alike) => alike.slice(0, 1)) : [target];
  // Rays all go at one foe unless the GM parts them. Anything else takes as many as it can.
  const wanted =
    activity.targets || activity.higherTargets ? open : open.filter((each) => picked.includes(each));
  const taken =
    open.length > 1 ? wanted.filter(({ id }) => !intent.spared?.includes(id)).slice(0, most) : open;
  const whyNot = (each: Combatant) => {
    if (each.status.posture === "dead" && !raisesDead(activity)) return `${each.name} is dead.`;
    if (!isAffected(state, use, activity, each)) return `${use.feature.name} does not work on ${each.name}.`;
    return isHazard ? undefined : whyOutOfRange(situation, use, activity, each);
  };
  return {
    open,
    taken,
    cells: cellsOf(grid, target.figure),
    from: isHazard ? undefined : middleOf(grid, actor.figure),
    objection: (isHazard ? [target] : taken).map(whyNot).find(Boolean),
  };
}

function mostTargets(state: State, use: Use, { targets, higherTargets = 0, steps }: Activity): number {
  const rays = steps.find((step) => step.kind === "repeat");
  if (rays && !targets) return timesOf(state, use, rays);
  return (targets ?? 1) + higherTargets * (use.origin.above ?? 0);
}

/** Whether it is laid anywhere in range, and does not start from its user. A cube without a range lies beside its user. */
export const isLaidAtRange = (activity: Activity) => isArea(activity) && isPlacedAtRange(activity.aim);

function whyOutOfPlace(
  { state, board, actor }: Situation,
  use: Use,
  activity: Activity,
  at: Cell,
): string | undefined {
  const { aim, size = 0, range = aim === "cube" ? size : FEET_PER_CELL } = activity;
  const place = bystanderAt(at);
  const start = startOf(state, use, activity);
  const feet = distance(board, start, place);
  if (!isLaidAtRange(activity)) {
    const isOwn = cellsOf(board.terrain.grid, actor.figure).some((cell) => sameCell(cell, at));
    return isOwn ? undefined : `A ${aim} starts from ${actor.name}.`;
  }
  if (feet > range) return `That is ${feet} ft away, beyond the range of ${range} ft.`;
  return !activity.throughWalls && isFullyCovered(board.terrain, start, place)
    ? `${actor.name} has no line to there.`
    : undefined;
}

/** The template of an activity that has one. */
export function areaFor(activity: Activity | undefined, levelsAbove = 0): Area | undefined {
  return activity && isArea(activity)
    ? {
        shape: activity.aim,
        feet: (activity.size ?? FEET_PER_CELL) + levelsAbove * (activity.higherSize ?? 0),
        ...(activity.width && { width: activity.width }),
      }
    : undefined;
}

export function aimOf(situation: Situation, use: Use, activity: Activity): Aim {
  const area = areaFor(activity, use.origin.above);
  if (!area) return aimAtCreatures(situation, use, activity);
  const { state, board, intent, actor } = situation;
  const { grid } = board.terrain;
  const { affects, targets } = activity;
  const placement = area.shape === "aura" ? { at: actor.token.at } : intent.area;
  if (!placement) throw new Refusal(`Point at where ${use.feature.name} falls.`);
  const ring = activity.ring && intent.choices[SHAPE] === "ring" && { ring: true, feet: activity.ring };
  const laid =
    activity.fromZone && area.shape === "wall" ? zonesOf(state, use).flatMap(({ cells }) => cells) : [];
  const template = { ...placement, ...area, feet: area.feet - laid.length * FEET_PER_CELL, ...ring };
  const isUsedUp = template.feet <= 0;
  const { cells, caught } = areaOf(board, template, actor.figure);
  const isWanted = ({ side }: Combatant) => !affects || (side === actor.side) === (affects === "friends");
  const figures = area.shape === "aura" && affects === "friends" ? [actor.figure, ...caught] : caught;
  const open = figures
    .toSorted(byAge)
    .map(({ id }) => combatantOf(state, id))
    .filter((each) => isWanted(each) && isAffected(state, use, activity, each));
  const isFree = use.feature.kind === "hazard" || area.shape === "aura";
  const misplaced = isFree ? undefined : whyOutOfPlace(situation, use, activity, placement.at);
  const taken = open.filter(({ id }) => !intent.spared?.includes(id));
  const isBesideUser = area.shape === "cube" && !activity.range && !isFree;
  const offMap = cells.length === 0 ? "It would fall off the map." : undefined;
  const feetTo = (cell: Cell) => distance(board, bystanderAt(placement.at), bystanderAt(cell));
  return {
    open,
    taken: targets ? taken.slice(0, mostTargets(state, use, activity)) : taken,
    // A wall's last cell is its far end, from which it may go on.
    cells: area.shape === "wall" ? cells.toSorted((a, b) => feetTo(a) - feetTo(b)) : cells,
    template,
    from:
      isPlacedAtRange(area.shape) && !isBesideUser
        ? centreOf(grid, placement.at)
        : middleOf(grid, actor.figure),
    objection: isUsedUp ? "The wall is as long as it can be." : (offMap ?? misplaced),
  };
}
