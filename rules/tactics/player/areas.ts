import { type Combatant, combatantOf, isOut } from "../../engine/core/combatant";
import { sum } from "../../engine/dice/dice";
import { grantedActionsOf } from "../../engine/features/actions";
import { areaFor, isLaidAtRange } from "../../engine/features/aim";
import {
  type Area,
  aimArea,
  areaOf,
  areFoes,
  bystanderAt,
  distance,
  FEET_PER_CELL,
  type Figure,
  isPlacedAtRange,
  middleOf,
  type Placement,
  type Point,
  withFigure,
} from "../../geometry";
import type { Activity, Step } from "../../records/features/feature";
import type { ActionOption } from "../appraisal/action-option";
import { intentOf } from "../intent";
import { wakesWhenHurt } from "./bearings";
import { discounted, placesAround } from "./places";
import { mayUse, netWorth, spareWorth, takes } from "./spending";
import type { Candidate } from "./step";
import { isTurnedFriend, type Position, type TurnContext } from "./turn-context";

/** How many of the likeliest aims are laid out cell by cell. */
const MOST_LAID = 3;

interface Aim {
  place: Position;
  pointer: Point;
  /** Foes less friends, going by a plain circle or wedge. */
  promise: number;
}

/** A burst may also be set off beyond its victims, so that its edge spares a friend who is among them. */
function pointersFor(context: TurnContext, { shape, feet }: Area): Point[] {
  const { grid } = context.board.terrain;
  const middles = context
    .foes()
    .slice(0, 4)
    .map(({ figure }) => middleOf(grid, figure));
  const between = middles.flatMap((a, index) =>
    middles.slice(index + 1).map((b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 })),
  );
  if (!isPlacedAtRange(shape)) return shape === "aura" ? middles.slice(0, 1) : [...middles, ...between];
  const own = middleOf(grid, context.actor.figure);
  const beyond = [...middles, ...between].map(({ x, y }) => {
    const stretch = (((feet / FEET_PER_CELL) * grid.size) / (Math.hypot(x - own.x, y - own.y) || 1)) * 0.7;
    return { x: x + (x - own.x) * stretch, y: y + (y - own.y) * stretch };
  });
  return [...between, ...middles, ...beyond];
}

/** Whether a point is roughly in the area. */
function roughShape(
  { shape, feet, width = FEET_PER_CELL }: Area,
  own: Point,
  pointer: Point,
  cell: number,
): (point: Point) => boolean {
  const radius = (feet / FEET_PER_CELL + (isPlacedAtRange(shape) ? 0 : 0.5)) * cell;
  const origin = isPlacedAtRange(shape) ? pointer : own;
  const x = pointer.x - own.x;
  const y = pointer.y - own.y;
  const length = Math.sqrt(x * x + y * y) || 1;
  return (point) => {
    const dx = point.x - origin.x;
    const dy = point.y - origin.y;
    if (dx * dx + dy * dy > radius * radius) return false;
    if (isPlacedAtRange(shape) || shape === "aura") return true;
    const along = (dx * x + dy * y) / length;
    const aside = Math.abs(dx * y - dy * x) / length;
    return along > 0 && aside <= (shape === "cone" ? along : ((width / FEET_PER_CELL) * cell) / 2);
  };
}

function aimsFor(context: TurnContext, area: Area, isTaken: (each: Combatant) => boolean): Aim[] {
  const { actor, board, living } = context;
  const { grid } = board.terrain;
  const crowd = living
    .filter((each) =>
      areFoes(actor, each) ? context.foes().includes(each) : each !== actor || isPlacedAtRange(area.shape),
    )
    .filter(isTaken)
    .map((each) => ({ point: middleOf(grid, each.figure), counts: areFoes(actor, each) ? 1 : -Infinity }));
  const places = isPlacedAtRange(area.shape) ? [context.here] : placesAround(context, 16);
  const pointers = pointersFor(context, area);
  const aims: Aim[] = [];
  for (const place of places) {
    const own = middleOf(grid, place.figure);
    for (const pointer of pointers) {
      const isInside = roughShape(area, own, pointer, grid.size);
      let promise = 0;
      for (const { point, counts } of crowd) if (isInside(point)) promise += counts;
      if (promise > 0) aims.push({ place, pointer, promise });
    }
  }
  return aims.sort((a, b) => b.promise - a.promise);
}

function canPlace(context: TurnContext, activity: Activity, user: Figure, { at }: Placement): boolean {
  if (!isLaidAtRange(activity)) return true;
  const spot = bystanderAt(at);
  return (
    distance(context.board, user, spot) <= (activity.range ?? FEET_PER_CELL) &&
    context.survey.cover(user, spot) !== "full"
  );
}

/** Only the likeliest few of a caster's areas are aimed. */
const MOST_AIMED = 3;

function candidatesFor(
  context: TurnContext,
  way: ActionOption,
  worthAgainst: (foe: Combatant) => number,
): Candidate[] {
  const { actor, board, state } = context;
  const { action, choices } = way;
  const activity = action.feature?.activity;
  const area = areaFor(activity);
  if (!activity || !area) return [];
  const sparesSide = activity.affects === "foes" || activity.steps.every(sparesFriendsIn);
  // One who may spare some friends cannot be one of them.
  const isSpared = (each: Combatant) =>
    !areFoes(actor, each) && (sparesSide || (activity.spares !== undefined && each !== actor));
  const isTaken = (each: Combatant) => !isSpared(each) && takes(context, way, each);
  const aims = aimsFor(context, area, isTaken).filter(({ place }) => context.allows(way, place.feet));
  const candidates: Candidate[] = [];
  for (const { place, pointer, promise } of aims.slice(0, MOST_LAID)) {
    const moved = place.feet > 0 ? withFigure(board, place.figure) : board;
    const placement = aimArea(moved, area, place.figure, pointer);
    if (!canPlace(context, activity, place.figure, placement)) continue;
    const caught = areaOf(moved, { ...area, ...placement }, place.figure)
      .caught.map(({ id }) => combatantOf(state, id))
      .filter((each) => each.status.posture !== "dead" && isTaken(each));
    const isInnocent = (each: Combatant) => each.token.bystander || isTurnedFriend(actor, each);
    if (caught.some((each) => !areFoes(actor, each) || (isInnocent(each) && !sparesSide))) continue;
    const victims = caught.filter((each) => context.foes().includes(each)).slice(0, activity.targets);
    const [first] = victims;
    if (!first) continue;
    const worth = netWorth(context, way, first, sum(victims.map(worthAgainst)));
    candidates.push({
      actor: actor.id,
      to: place.feet > 0 ? place.figure.at : undefined,
      intent: intentOf(actor.id, action.id, { area: placement, choices }),
      purpose: victims.length > 1 ? `${action.title} on ${victims.length} foes` : `${action.title} on`,
      about: victims.length > 1 ? undefined : first.id,
      score: discounted(context, worth + spareWorth(context, way, first, place.feet), place),
      way,
    });
    if (victims.length >= promise) break;
  }
  return candidates;
}

function sparesFriendsIn(step: Step): boolean {
  if (step.kind === "choose") return step.options.every(({ steps }) => steps.every(sparesFriendsIn));
  return step.on !== undefined || (step.kind === "zone" && step.affects === "foes");
}

/** Areas that catch foes, and nobody else. `bestBlow` is the score of its best attack. */
export function areas(context: TurnContext, bestBlow: number): Candidate[] {
  const { actor, values, weights } = context;
  const [nearest] = weights.isResourceful ? context.foes() : [];
  if (!nearest) return [];
  const matchup = values.matchup(actor, nearest);
  const granted = grantedActionsOf(actor).filter(({ target }) => target === "area");
  const ways = [...matchup.areas(), ...granted.flatMap((action) => matchup.optionsOf(action))];
  const toBeat = Math.min(1, bestBlow) / 2;

  const promising = ways.flatMap((way) => {
    const activity = way.action.feature?.activity;
    if (!activity || activity.fromZone || way.action.cost > context.actions) return [];
    // Its friends would wake the last foe at once.
    if (context.foes().length === 1 && way.isBrittle() && !context.friends.every(isOut)) return [];
    const worthAgainst = (foe: Combatant) => {
      if (wakesWhenHurt(foe) && context.foes().some((each) => !wakesWhenHurt(each))) return 0;
      const same = values
        .matchup(actor, foe)
        .optionsOf(way.action)
        .find(({ picks }) => picks[0] === way.picks[0]);
      return same && takes(context, way, foe) ? same.worth(actor, foe) : 0;
    };
    const size = activity.size ?? FEET_PER_CELL;
    const farthest = size + (isLaidAtRange(activity) ? (activity.range ?? 0) : context.feet);
    const near = context.foes().filter((foe) => context.feetTo(foe) <= farthest);
    if (near.length === 0 || !mayUse(context, way)) return [];
    // A small area takes in few, however many there are.
    const most = sum(near.slice(0, activity.targets ?? 1 + size / FEET_PER_CELL).map(worthAgainst));
    const score = netWorth(context, way, nearest, most);
    return score > toBeat - spareWorth(context, way, nearest, 0) ? { way, worthAgainst, score } : [];
  });
  return promising
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_AIMED)
    .flatMap(({ way, worthAgainst }) => candidatesFor(context, way, worthAgainst));
}
