/** Where to stand for one option against one foe. */
import type { Combatant } from "../../engine/core/combatant";
import { fallDice } from "../../engine/fight/falling";
import { STEP_FEET } from "../../engine/fight/movement";
import { FEET_PER_CELL, facingToward, middleOf, slide, strikesFromWithin } from "../../geometry";
import type { ActionOption } from "../appraisal/action-option";
import { damaging, worthOfDamage } from "../appraisal/outlook";
import { type Advantage, advantageAt, discounted, isInHarm, placesAround, placesBeside } from "./places";
import { spareWorth } from "./spending";
import type { Position, TurnContext } from "./turn-context";

/** What is left of a shot's worth if a miss could hit a friend. */
const ENDANGERING = 0.45;

/** What is left of a blow's worth to an archer who would have to run up to strike it. */
const SHOOTER_CHARGING = 0.5;

/** Besides its damage, a fall puts a foe out of the fight for a while. */
const TIME_TO_CLIMB = 0.3;

/** How many of the best places are kept, in case the way to the first is barred. */
const KEPT = 3;

/** How many places a shooter considers. */
const POSTS = 10;

const LEVEL: Advantage = { shift: 0 };

/** An option against one foe, before it is known from where. */
export interface Ranked {
  way: ActionOption;
  worth: number;
  /** With so much more on the roll. */
  worthWith(shift: number): number;
}

export interface Opening {
  place: Position;
  advantage: Advantage;
  isOverEdge: boolean;
  /** Of the one action, without those left over and the danger of the place. */
  worth: number;
  score: number;
}

function worthOfFall(context: TurnContext, way: ActionOption, foe: Combatant, place: Position): number {
  const { board, state, weights } = context;
  const push = weights.mindsPosition && !board.terrain.relief.isLevel && !foe.status.flies && way.push();
  if (!push) return 0;
  const { grid } = board.terrain;
  const away = facingToward(grid, middleOf(grid, place.figure), middleOf(grid, foe.figure));
  const dice = fallDice(state, slide(board, foe.figure, away, push.cells).fall);
  if (dice === 0) return 0;
  return (
    push.chance * Math.min(1, TIME_TO_CLIMB + worthOfDamage(damaging(3.5 * dice, 3 * dice), foe.status.hp))
  );
}

function openingAt(
  context: TurnContext,
  foe: Combatant,
  ranked: Ranked,
  place: Position,
): Opening | undefined {
  const { way, worthWith } = ranked;
  const { figure, feet } = place;
  const shift = way.shiftAt(context.feetTo(foe, figure));
  if (shift === false || !context.allows(way, feet)) return undefined;
  if (!way.action.feature && strikesFromWithin(figure) && context.feetTo(foe, figure) > 0) return undefined;
  const cover = context.survey.cover(figure, foe.figure);
  if (cover === "full") return undefined;
  const mindsPlace = way.isAimed && context.weights.mindsPosition;
  const advantage = mindsPlace ? advantageAt(context, figure, foe, way.isMissile, cover) : LEVEL;
  const fall = worthOfFall(context, way, foe, place);
  const isCharge = !way.isMissile && feet > STEP_FEET && context.prefersRange();
  const reluctance = (isCharge ? SHOOTER_CHARGING : 1) * (advantage.endangers ? ENDANGERING : 1);
  const worth = (worthWith(shift + advantage.shift) + fall) * reluctance;
  if (worth <= 0) return undefined;
  return {
    place,
    advantage,
    isOverEdge: fall > 0,
    worth,
    score: worth + spareWorth(context, way, foe, feet),
  };
}

/** Whether nothing is to be gained by looking for another place. */
function isGoodEnough(context: TurnContext, way: ActionOption, here: Opening, hasAttacked: boolean): boolean {
  if (!context.weights.mindsPosition) return true;
  if (isInHarm(context, here.place.figure)) return false;
  if (hasAttacked || way.isStance || here.advantage.partner) return true;
  return (
    way.feet > FEET_PER_CELL && here.advantage.shift >= 0 && !here.advantage.endangers && !context.isEngaged()
  );
}

export function openingsWith(
  context: TurnContext,
  foe: Combatant,
  ranked: Ranked,
  hasAttacked: boolean,
): Opening[] {
  const { way } = ranked;
  const here = openingAt(context, foe, ranked, context.here);
  const openings = here ? [here] : [];
  if (context.feet > 0 && !way.isStance && !(here && isGoodEnough(context, way, here, hasAttacked))) {
    const isInRange = way.shiftAt(Math.max(way.feet, context.feetTo(foe) - context.feet)) !== false;
    const posts = () => (isInRange ? placesAround(context, POSTS) : []);
    const places =
      way.feet > FEET_PER_CELL ? posts() : placesBeside(context, foe.figure, context.actor.status.reach);
    const elsewhere = places
      .slice(1)
      .map((place) => openingAt(context, foe, ranked, place))
      .filter((opening) => opening !== undefined);
    const isSafe = ({ place }: Opening) => !isInHarm(context, place.figure);
    const safe = elsewhere.filter(isSafe);
    const best = (safe.length > 0 ? safe : elsewhere).sort(
      (a, b) => b.score - a.score || a.place.feet - b.place.feet,
    );
    openings.push(...best.slice(0, KEPT + Number(way.isMissile)));
  }
  for (const opening of openings) opening.score = discounted(context, opening.score, opening.place);
  return openings;
}
