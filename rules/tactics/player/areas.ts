import { areFoes, type Combatant, combatantOf, isOut } from "../../engine/core/combatant";
import { areaFor, isLaidAtRange } from "../../engine/features/aim";
import { isLimited, whyUnaffordable } from "../../engine/features/resources";
import {
  type Area,
  aimArea,
  areaOf,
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
import type { Activity } from "../../records/features/feature";
import { intentOf } from "../intent";
import { discounted, placesAround } from "./places";
import type { Candidate } from "./step";
import type { Position, TurnContext } from "./turn-context";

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
  { shape, feet }: Area,
  own: Point,
  pointer: Point,
  cell: number,
): (point: Point) => boolean {
  const radius = (feet / FEET_PER_CELL + (isPlacedAtRange(shape) ? 0 : 0.5)) * cell;
  const origin = isPlacedAtRange(shape) ? pointer : own;
  const [x, y] = [pointer.x - own.x, pointer.y - own.y];
  const length = Math.hypot(x, y) || 1;
  return (point) => {
    const [dx, dy] = [point.x - origin.x, point.y - origin.y];
    if (dx * dx + dy * dy > radius * radius) return false;
    if (isPlacedAtRange(shape) || shape === "aura") return true;
    const [along, aside] = [(dx * x + dy * y) / length, Math.abs(dx * y - dy * x) / length];
    return along > 0 && aside <= (shape === "cone" ? along : cell / 2);
  };
}

function aimsFor(context: TurnContext, area: Area): Aim[] {
  const { actor, board, living } = context;
  const { grid } = board.terrain;
  const crowd = living
    .filter((each) =>
      areFoes(actor, each) ? context.foes().includes(each) : each !== actor || isPlacedAtRange(area.shape),
    )
    .map((each) => ({ point: middleOf(grid, each.figure), counts: areFoes(actor, each) ? 1 : -Infinity }));
  const places = isPlacedAtRange(area.shape) ? [context.here] : placesAround(context, 16);
  const pointers = pointersFor(context, area);
  const aims = places.flatMap((place) => {
    const own = middleOf(grid, place.figure);
    return pointers.map((pointer) => {
      const isInside = roughShape(area, own, pointer, grid.size);
      const promise = crowd.reduce(
        (total, { point, counts }) => (isInside(point) ? total + counts : total),
        0,
      );
      return { place, pointer, promise };
    });
  });
  return aims.filter(({ promise }) => promise > 0).sort((a, b) => b.promise - a.promise);
}

function canPlace(context: TurnContext, activity: Activity, user: Figure, { at }: Placement): boolean {
  if (!isLaidAtRange(activity)) return true;
  const spot = bystanderAt(at);
  return (
    distance(context.board, user, spot) <= (activity.range ?? FEET_PER_CELL) &&
    context.survey.cover(user, spot) !== "full"
  );
}

/** Areas that catch foes, and nobody else. */
export function areas(context: TurnContext): Candidate[] {
  const { actor, board, state, values } = context;
  const hasOne = actor.character.features.some(
    (each) => areaFor(each.activity) && !whyUnaffordable(state, actor.character, each),
  );
  const [nearest] = hasOne && context.actions > 0 && context.weights.isResourceful ? context.foes() : [];
  if (!nearest) return [];

  return values
    .matchup(actor, nearest)
    .areas()
    .flatMap((own) => {
      const { action } = own;
      const { feature } = action;
      const area = areaFor(feature?.activity);
      if (!feature?.activity || !area || !context.allows(own, 0)) return [];
      const { activity } = feature;
      const worthAgainst = (foe: Combatant) =>
        values
          .matchup(actor, foe)
          .areas()
          .find((way) => way.action.id === action.id)
          ?.worth(foe.status.hp) ?? 0;
      // A single foe is not worth what cannot be had again today, while there are others.
      const least = !isLimited(feature) || context.foes().length === 1 ? 1 : 2;
      const aims = aimsFor(context, area).filter(
        ({ place, promise }) => promise >= least && context.allows(own, place.feet),
      );

      return aims.slice(0, MOST_LAID).flatMap(({ place, pointer }): Candidate[] => {
        const moved = withFigure(board, place.figure);
        const placement = aimArea(moved, area, place.figure, pointer);
        if (!canPlace(context, activity, place.figure, placement)) return [];
        const caught = areaOf(moved, { ...area, ...placement }, place.figure)
          .caught.map(({ id }) => combatantOf(state, id))
          .filter(({ status }) => status.posture !== "dead");
        if (caught.some((each) => !areFoes(actor, each) || each.token.bystander)) return [];
        const victims = caught.filter((each) => context.foes().includes(each) && !isOut(each));
        if (victims.length < least) return [];
        const worth = victims.reduce((total, foe) => total + worthAgainst(foe), 0);
        return [
          {
            actor: actor.id,
            to: place.feet > 0 ? place.figure.at : undefined,
            intent: intentOf(actor.id, action.id, { area: placement }),
            purpose: victims.length > 1 ? `${action.title} on ${victims.length} foes` : `${action.title} on`,
            about: victims.length > 1 ? undefined : victims[0]?.id,
            score: discounted(context, worth, place),
          },
        ];
      });
    });
}
