import type { Combatant } from "../../engine/core/combatant";
import {
  type Cell,
  directionsOf,
  FEET_PER_CELL,
  type Figure,
  levelOf,
  pathAlong,
  type Route,
  routeThroughDoors,
  strikesFromWithin,
} from "../../geometry";
import { intentOf } from "../intent";
import { isInPeril } from "./aid";
import { leapsToward } from "./leaps";
import { dangerAt, isInHarm, placesAround, placesBeside } from "./places";

import { type Candidate, CLOSING, type Step } from "./step";
import type { Position, TurnContext } from "./turn-context";

/** How high a flier stays to shoot. */
const OUT_OF_REACH = 15;

export function routeTo({ actor, board }: TurnContext, other: Combatant): Route | undefined {
  const { at } = other.figure;
  const { size } = actor.figure;
  // Someone large may not fit where the other stands.
  const beside = size === 1 ? [] : directionsOf(board.terrain.grid);
  for (const { x, y } of [{ x: 0, y: 0 }, ...beside]) {
    const route = routeThroughDoors(board.terrain, actor.figure, { x: at.x + x * size, y: at.y + y * size });
    if (route) return route;
  }
  return undefined;
}

/** A beast's modifier for Intelligence. */
const DULLEST = -4;

const opensDoors = ({ state, actor }: TurnContext) =>
  (state.game.figureOf(actor.character, "intelligence") ?? 0) > DULLEST;

function alongRoute(
  context: TurnContext,
  goal: Combatant,
  { cells, shut }: Route,
  purpose: string,
): Candidate[] {
  const { actor } = context;
  const found: Candidate[] = [];
  let wade: Cell | undefined;
  for (let step = shut?.step ?? cells.length - 1; step >= 0 && found.length < 3; step--) {
    const at = cells[step] ?? actor.token.at;
    const place = step === 0 ? context.here : context.placeAt(at);
    // Someone may have fallen in the doorway, and then it is opened across them.
    const isAtDoor =
      step === shut?.step || (step + 1 === shut?.step && !context.placeAt(cells[step + 1] ?? at));
    const door = isAtDoor && !shut.isLocked && opensDoors(context) ? shut.door : undefined;
    if (!place || (step === 0 && !door)) continue;
    if (step > 0 && isInHarm(context, place.figure)) {
      if (step >= cells.length - 2 || place.feet + FEET_PER_CELL >= context.feet) wade ??= at;
      continue;
    }
    found.push({
      actor: actor.id,
      to: step > 0 ? at : undefined,
      door,
      purpose: door ? "Open the door" : purpose,
      about: door ? undefined : goal.id,
      score: CLOSING * (1 - found.length / 10),
    });
  }
  // Harm that is too wide to cross in a whole move is waded into, or the two sides would never meet.
  if (found.length > 0 || !wade || actor.token.spent.feet > 0) return found;
  return [{ actor: actor.id, to: wade, purpose, about: goal.id, score: CLOSING }];
}

/** A longer reach counts only if its best blow has it, which a roper's bite has not. */
function isInReach(context: TurnContext, goal: Combatant): boolean {
  const { actor, survey, values } = context;
  const reach = strikesFromWithin(actor.figure) ? 0 : Math.max(FEET_PER_CELL, actor.status.reach);
  const feet = context.feetTo(goal);
  if (feet > reach || survey.cover(actor.figure, goal.figure) === "full") return false;
  if (feet <= FEET_PER_CELL || goal.side === actor.side) return true;
  return values.matchup(actor, goal).plainAttacks()[0]?.shiftAt(feet) !== false;
}

/** Where the way is blocked, or there is none: any place from which it sees its foe, and the nearer the better. */
export function detours(context: TurnContext): Candidate[] {
  const { actor, survey } = context;
  const [goal] = context.feet > 0 ? context.sought() : [];
  if (!goal || isInReach(context, goal) || routeTo(context, goal)?.shut?.isLocked) return [];
  // One who cannot shoot gains nothing by backing away for a view.
  const wantsView = actor.status.range > 0 || context.prefersRange();
  const isBlind = (figure: Figure) =>
    survey.cover(figure, goal.figure) === "full" &&
    (wantsView || context.feetTo(goal, figure) <= actor.status.reach);
  const remoteness = ({ figure }: Position) => context.feetTo(goal, figure) + (isBlind(figure) ? 1_000 : 0);
  const now = Math.min(1_000, remoteness(context.here));
  const places = [...placesBeside(context, goal.figure, FEET_PER_CELL), ...placesAround(context, 40)];
  return places
    .filter((place) => remoteness(place) < now && !isInHarm(context, place.figure))
    .map((place) => ({
      actor: actor.id,
      to: place.figure.at,
      purpose: "Close in on",
      about: goal.id,
      score: CLOSING / (1 + remoteness(place)),
    }));
}

/** A flier with nothing to throw comes down to its prey, and one on the ground takes wing where a ledge or a chasm is in the way. */
function flightToward(context: TurnContext, goal: Combatant): Candidate | undefined {
  const { actor, board } = context;
  if (context.feet === 0) return undefined;
  const isShooter = context.prefersRange();
  const height = goal.token.height + FEET_PER_CELL;
  const step = { actor: actor.id, height, about: goal.id, score: CLOSING };
  if (
    strikesFromWithin(actor.figure) &&
    actor.token.height > goal.token.height &&
    context.feetTo(goal) <= FEET_PER_CELL
  )
    return { ...step, height: goal.token.height, purpose: "Swoop on" };
  if (actor.token.height > height && !isShooter) return { ...step, purpose: "Swoop on" };
  const rise = levelOf(board.terrain, goal.figure) - levelOf(board.terrain, actor.figure);
  const takesWing = actor.status.flies && actor.status.speed > 0 && actor.token.height === 0;
  const isParted = () =>
    Math.abs(rise) > FEET_PER_CELL ||
    (routeTo(context, goal)?.feet ?? Infinity) > context.feetTo(goal) + 2 * FEET_PER_CELL;
  return takesWing && !board.terrain.relief.isLevel && isParted()
    ? { ...step, purpose: "Fly at" }
    : undefined;
}

/** Whether twice its speed would take it even one step, which up a cliff it may not. */
function canBegin({ actor, board, feet }: TurnContext, { cells }: Route): boolean {
  return pathAlong(board, actor.figure, cells.slice(0, 2)).feet <= feet + actor.status.speed;
}

/** For one with nobody to attack: toward the foe who is nearest by foot, or after the fight to a dying friend. */
export function approach(context: TurnContext, hasAttacked: boolean): Candidate[] {
  const { actor, state } = context;
  const isDone = context.feet === 0 && context.actions === 0;
  if (context.temperament.holdsGround || isDone || (hasAttacked && context.isEngaged())) return [];

  const sought = context.sought();
  const goals = sought.length > 0 ? sought : context.friends.filter((each) => isInPeril(state, each));
  const [nearest] = goals;
  if (!nearest) return [];
  if (goals.some((goal) => isInReach(context, goal))) return [];

  const flight = flightToward(context, nearest);
  if (flight) return [flight];

  const routes = goals.flatMap((goal) => {
    const route = routeTo(context, goal);
    return route ? [{ goal, route }] : [];
  });
  // A foe behind a lock is gone for last.
  const lockOn = ({ shut }: Route) => Number(shut?.isLocked ?? false);
  const [best] = routes.sort((a, b) => lockOn(a.route) - lockOn(b.route) || a.route.feet - b.route.feet);
  if (!best) return leapsToward(context, nearest);

  const { goal, route } = best;
  const isKnown = goal.side === actor.side || context.foes().includes(goal);
  const steps = alongRoute(context, goal, route, isKnown ? "Close in on" : "Search for");
  // It need not walk the last cell, unless that is a climb which it cannot even begin.
  const spare = steps.length > 0 ? FEET_PER_CELL : 0;
  const isShort =
    route.feet > context.feet + spare &&
    context.actions > 0 &&
    !steps[0]?.door &&
    !route.shut?.isLocked &&
    canBegin(context, route);
  const isLimited = actor.character.conditions.some(({ moveLimit }) => moveLimit !== undefined);
  const hurry = isShort && actor.status.speed > 0 && !isLimited && context.offers("speed")[0];
  if (!hurry) return steps;
  const intent = intentOf(actor.id, hurry.action.id);
  return [
    {
      actor: actor.id,
      intent,
      purpose: `${hurry.action.title} toward`,
      about: goal.id,
      score: CLOSING * 1.1,
    },
    ...steps,
  ];
}

function wantsDistance(context: TurnContext, done: readonly Step[]): boolean {
  const { actor } = context;
  const isShy = actor.status.flies || context.isConcentrating() || done.some(({ breaksAway }) => breaksAway);
  return isShy && context.prefersRange();
}

/** What is left of a move, spent on getting out of a fire or, once it has shot, out of its foes' way. */
export function withdrawal(context: TurnContext, hasAttacked: boolean, done: readonly Step[]): Candidate[] {
  const { actor, weights, survey } = context;
  if (context.feet === 0 || !weights.mindsPosition) return [];
  const isHarmed = isInHarm(context, actor.figure);
  const canRise = (foe: Combatant) => foe.status.flies || actor.token.height <= foe.status.reach;
  const isChased = (foe: Combatant) =>
    canRise(foe) && context.feetTo(foe) <= foe.status.reach + foe.status.speed;
  const chaser =
    (hasAttacked || context.actions === 0) && wantsDistance(context, done)
      ? context.foes().find(isChased)
      : undefined;
  if (!isHarmed && !chaser) return [];
  if (
    chaser &&
    actor.status.flies &&
    actor.token.height === 0 &&
    !chaser.status.flies &&
    !context.isEngaged()
  ) {
    if (context.feet >= OUT_OF_REACH)
      return [{ actor: actor.id, height: OUT_OF_REACH, purpose: "Take wing", score: CLOSING }];
  }
  const danger = dangerAt(context, actor.figure);
  return placesAround(context, isHarmed ? 30 : 8).flatMap(({ figure, feet }) => {
    const gain = danger - dangerAt(context, figure);
    if (gain < 0.5 || (!isHarmed && chaser && survey.cover(figure, chaser.figure) === "full")) return [];
    return {
      actor: actor.id,
      to: figure.at,
      purpose: "Fall back",
      score: CLOSING * (0.5 + gain / 20 - feet / 2_000),
      isIdle: !isHarmed,
    };
  });
}
