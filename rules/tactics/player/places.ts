/** The few places that are worth scoring, and rules of thumb for what each is worth. */

import { type Combatant, isOut } from "../../engine/core/combatant";
import { isInZone } from "../../engine/features/zones";
import {
  type Cell,
  type Cover,
  distance,
  FEET_PER_CELL,
  type Figure,
  flank,
  isBehind,
  isLostInSmoke,
  levelOf,
  middleOf,
  type Point,
  withFigure,
} from "../../geometry";
import { lightingOf } from "../../perception/light";
import { rowsIn } from "../../records/lookup";
import { isKnownHarm } from "../../records/zone";
import { exposureAt } from "./reply";
import type { Position, TurnContext } from "./turn-context";

/** Where it stands, and every place from which it would have the other within so many feet. */
export function placesBeside(context: TurnContext, other: Figure, reach: number): Position[] {
  const places = [context.here];
  if (
    context.feet === 0 ||
    distance(context.board, context.actor.figure, other) > context.feet + reach + FEET_PER_CELL
  )
    return places;
  const { at, size } = other;
  const cells = Math.max(1, reach / FEET_PER_CELL);
  const before = cells + context.actor.figure.size - 1;
  for (let y = at.y - before; y < at.y + size + cells; y++) {
    for (let x = at.x - before; x < at.x + size + cells; x++) {
      const place = context.placeAt({ x, y });
      if (place) places.push(place);
    }
  }
  return places;
}

/** Where it stands, and about so many more places spread over all that it can reach. */
export function placesAround(context: TurnContext, count: number, feet = context.feet): Position[] {
  const cells: Cell[] = [];
  for (const walk of feet > 0 ? context.walks().values() : []) {
    if (walk.feet > feet) break;
    cells.push(walk.cell);
  }
  const places = [context.here];
  // Near places are picked more thickly, since a step aside is the commonest need.
  for (let pick = 1, last = 0; pick <= count; pick++) {
    last = Math.max(last + 1, Math.round((cells.length - 1) * (pick / count) ** 2));
    const cell = cells[last];
    const place = cell && context.placeAt(cell);
    if (place) places.push(place);
  }
  return places;
}

export function isInHarm({ state, actor }: TurnContext, { at }: Figure): boolean {
  if (state.zones.size === 0) return false;
  const zones = rowsIn(state.zones, actor.token.encounter);
  return zones.some((zone) => isKnownHarm(zone) && isInZone(state, zone, actor, at));
}

/** How many foes could strike there as they stand. Known harm on the ground counts for several. */
export function dangerAt(context: TurnContext, figure: Figure): number {
  const { actor, board } = context;
  // A shooter has far more to lose by standing close, and so has one with a spell to keep up.
  const isShy = context.prefersRange() || (context.isConcentrating() && !context.hasAura());
  const closeness = isShy ? 3 : 1;
  let danger = 0;
  for (const foe of context.foes()) {
    const feet = context.feetTo(foe, figure);
    if (feet <= foe.status.reach) danger += closeness;
    else if (feet <= foe.status.reach + foe.status.speed) danger += closeness / 4;
    // A shot at someone in cover is a lesser danger.
    if (isShy && feet <= foe.status.range && feet > FEET_PER_CELL)
      danger += { none: 0.6, partial: 0.2, full: 0 }[context.survey.cover(foe.figure, figure)];
  }
  if (isInHarm(context, figure)) danger += 10;
  const climbed = levelOf(board.terrain, figure) - levelOf(board.terrain, actor.figure);
  return danger - Math.sign(climbed) * 0.5;
}

const middleIn = ({ board }: TurnContext, figure: Figure): Point => middleOf(board.terrain.grid, figure);

/** What a position is called, and what it adds to the roll. */
export interface Advantage {
  purpose?: string;
  shift: number;
  partner?: string;
  /** A friend or a bystander is in the line of fire. */
  endangers?: boolean;
}

function flankPartner(context: TurnContext, figure: Figure, target: Combatant): string | undefined {
  const [own, middle] = [middleIn(context, figure), middleIn(context, target.figure)];
  const isAcross = (friend: Combatant) => {
    if (isOut(friend) || context.feetTo(target, friend.figure) > friend.status.reach) return false;
    const other = middleIn(context, friend.figure);
    return (own.x - middle.x) * (other.x - middle.x) + (own.y - middle.y) * (other.y - middle.y) < 0;
  };
  if (!context.friends.some(isAcross)) return undefined;
  const found = flank(withFigure(context.board, figure), figure, target.figure);
  return found?.holds || !context.hints().flank?.mustHold ? found?.partner.id : undefined;
}

/** Who stands on or near the line of a shot: before the target, and anywhere along it. */
function lineOfFire(context: TurnContext, figure: Figure, target: Combatant) {
  const { actor, board } = context;
  const [from, to] = [middleIn(context, figure), middleIn(context, target.figure)];
  const [x, y] = [to.x - from.x, to.y - from.y];
  const length = Math.sqrt(x * x + y * y);
  let isScreened = false;
  let endangers = false;
  for (const other of context.living) {
    if (other.id === actor.id || other.id === target.id || other.status.posture !== "standing") continue;
    const middle = middleIn(context, other.figure);
    const along = ((middle.x - from.x) * x + (middle.y - from.y) * y) / length;
    const aside = Math.abs((middle.x - from.x) * y - (middle.y - from.y) * x) / length;
    if (along <= 0 || aside > 0.7 * other.figure.size * board.terrain.grid.size) continue;
    isScreened ||= along < length;
    endangers ||= other.side !== target.side;
  }
  return { isScreened, endangers };
}

const isAbove = ({ board: { terrain } }: TurnContext, one: Figure, other: Figure) =>
  levelOf(terrain, one) > levelOf(terrain, other);

function isThroughSmoke({ state }: TurnContext, figure: Figure, target: Combatant): boolean {
  return (
    state.zones.size > 0 && isLostInSmoke(lightingOf(state, target.token.encounter), figure, target.figure)
  );
}

/** Only the facts that the rules in use care about count. */
export function advantageAt(
  context: TurnContext,
  figure: Figure,
  target: Combatant,
  isMissile: boolean,
  cover: Cover["degree"],
): Advantage {
  const hints = context.hints();
  const notch = context.state.game.checks.dice.sides > 12 ? 2 : 1;
  const advantage: Advantage = { shift: 0 };
  let isCovered = cover === "partial";
  if (hints.behind && isBehind(context.board, figure, target.figure)) {
    advantage.shift += notch;
    advantage.purpose = isMissile ? undefined : "Get behind";
  }
  if (isMissile) {
    const { isScreened, endangers } = lineOfFire(context, figure, target);
    isCovered ||= isScreened;
    advantage.endangers = endangers && hints.stray !== undefined;
  } else if (hints.flank) {
    advantage.partner = flankPartner(context, figure, target);
  }
  if (advantage.partner) {
    advantage.shift += notch;
    advantage.purpose = "Flank";
  }
  if (hints.above && isAbove(context, figure, target.figure)) advantage.shift += notch;
  if (hints.cover && isCovered) advantage.shift -= 2;
  if (isMissile && isThroughSmoke(context, figure, target)) advantage.shift -= 3 * notch;
  return advantage;
}

/** What is left of a step's worth after the danger of the place and the bother of getting there. */
export function discounted(context: TurnContext, worth: number, place: Position): number {
  const { caution, foresight } = context.weights;
  place.danger ??= caution > 0 ? dangerAt(context, place.figure) : 0;
  const score = worth * Math.max(0.1, 1 - caution * place.danger) * (1 - place.feet / 2_000);
  if (foresight === 0 || place.feet === 0 || score <= 0) return score;
  return Math.max(score / 4, score - foresight * exposureAt(context, place.figure));
}
