/** Ways out of a melee or a hold that offer no blow: a teleport, or disengaging for one to whom that is free. */
import { sum } from "../../engine/dice/dice";
import { canStand, directionsOf, FEET_PER_CELL, levelOf } from "../../geometry";
import { priceOf } from "../appraisal/action-option";
import type { Way } from "../appraisal/ways";
import { intentOf } from "../intent";
import { dangerAt } from "./places";
import { isHeld, RECOVERING } from "./recoveries";
import { FIRST, netWorth } from "./spending";
import { rangeOf, stepAt } from "./spots";
import type { Candidate } from "./step";
import type { TurnContext } from "./turn-context";

/** Farther than this, it would have left the fight. */
const LONGEST_HOP = 40;

/** One who is only so many feet faster than a hop may well turn on someone nearer. */
const LITTLE_FASTER = 10;

/** What is left of an escape's worth when it takes the action. */
const WHOLE_TURN = 0.4;

/** What those foes at hand could do to it in a round who are too slow to follow far past a hop. Felling it is 1. */
function perilOf(context: TurnContext, hop: number): number {
  const { actor, values } = context;
  const near = context
    .foes()
    .filter((foe) => context.feetTo(foe) <= foe.status.reach && foe.status.speed <= hop + LITTLE_FASTER);
  const threat = sum(near.map((foe) => values.threat(foe, actor)));
  return Math.min(1, (threat * actor.status.maxHp) / Math.max(1, actor.status.hp));
}

/** The safest landing for one who shoots, and the nearest for one who only wants to be free. */
function hopWith(context: TurnContext, way: Way) {
  const { actor, board } = context;
  const { terrain } = board;
  const farthest = Math.min(LONGEST_HOP, rangeOf(way)) / FEET_PER_CELL;
  const lengths = context.prefersRange() ? [farthest, Math.ceil(farthest / 2)] : [2, 3];
  const { at } = actor.figure;
  const landings = lengths
    .flatMap((cells) =>
      directionsOf(terrain.grid).map(({ x, y }) => ({
        ...actor.figure,
        at: { x: at.x + x * cells, y: at.y + y * cells },
      })),
    )
    .filter(
      (figure) =>
        canStand(board, figure, figure.at) && levelOf(terrain, figure) >= levelOf(terrain, actor.figure),
    )
    .map((figure) => ({ figure, danger: dangerAt(context, figure) }))
    .filter(({ danger }) => danger < dangerAt(context, actor.figure))
    .sort((a, b) => a.danger - b.danger);
  return landings
    .values()
    .map(({ figure }) => stepAt(context, way, figure.at))
    .find(Boolean);
}

function teleports(context: TurnContext, way: Way): Candidate[] {
  const { actor } = context;
  const [foe] = context.foes();
  const cost = context.costOf(way);
  if (!foe || cost === undefined) return [];
  const isCaught = isHeld(actor) && (cost === 0 || context.prefersRange());
  if (!isCaught && !(context.prefersRange() && context.isEngaged())) return [];
  const worth = perilOf(context, Math.min(LONGEST_HOP, rangeOf(way))) * (cost === 0 ? 1 : WHOLE_TURN);
  const score = isCaught ? RECOVERING : netWorth(context, { price: priceOf(way.action.feature) }, foe, worth);
  const step = score > 0 ? hopWith(context, way) : undefined;
  return step
    ? [{ ...step, purpose: `Get away by ${step.purpose}`, isForFriend: true, breaksAway: true, score }]
    : [];
}

export function escapes(context: TurnContext): Candidate[] {
  const { actor, kind } = context;
  const { teleports: ways, disengage: action } = kind.repertoire();
  if ((ways.length === 0 && !action) || context.temperament.holdsGround) return [];
  const found = ways.flatMap((way) => teleports(context, way));
  const wantsOut =
    action && context.feet >= 3 * FEET_PER_CELL && context.isEngaged() && context.prefersRange();
  if (!wantsOut || context.costOf({ action }) !== 0) return found;
  const intent = intentOf(actor.id, action.id);
  return [...found, { actor: actor.id, intent, purpose: action.title, breaksAway: true, score: FIRST }];
}
