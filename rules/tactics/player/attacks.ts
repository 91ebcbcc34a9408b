import { type Combatant, isOut } from "../../engine/core/combatant";
import { conditionOn } from "../../engine/fight/conditions";
import { STEP_FEET } from "../../engine/fight/movement";
import { FEET_PER_CELL } from "../../geometry";
import type { ActionOption } from "../appraisal/action-option";
import type { Matchup } from "../appraisal/matchup";
import { intentOf } from "../intent";
import { type Advantage, advantageAt, discounted, placesAround, placesBeside } from "./places";
import type { Candidate } from "./step";
import type { Position, TurnContext } from "./turn-context";

/** What an action that is left over is worth, beside the one that is taken now. */
const SPARE_ACTION = 0.55;

/** What is left of a shot's worth if a miss could hit a friend. */
const ENDANGERING = 0.45;

/** What is left of a blow's worth to an archer who would have to run up to strike it. */
const SHOOTER_CHARGING = 0.6;

/** To one who finishes the fallen, that is better than an ordinary blow. */
const FINISHING = 0.6;

/** How many of the best ways at one foe are kept, in case the way to the first is barred. */
const KEPT = 3;

/** How many places a shooter considers. */
const POSTS = 10;

const LEVEL: Advantage = { shift: 0 };

/** How much more this foe matters than any other. */
function importanceOf(context: TurnContext, foe: Combatant): number {
  const { weights, values, actor } = context;
  if (weights.priority === 0) return 1;
  const threats = context.foes().map((each) => values.threat(each, actor));
  const usual = threats.reduce((total, each) => total + each, 0) / threats.length;
  const danger = usual > 0 ? values.threat(foe, actor) / usual : 1;
  return 1 + weights.priority * (danger - 1);
}

function purposeOf({ action, isMissile, isThrown }: ActionOption, context: TurnContext): string {
  if (action.id !== context.state.game.attackAction) return `${action.title} on`;
  if (isThrown) return "Throw at";
  return isMissile ? "Shoot" : "Attack";
}

/** The best that can be done to one foe from one place. */
interface Opening {
  place: Position;
  way: ActionOption;
  advantage: Advantage;
  /** Of the one action, without those left over and the danger of the place. */
  worth: number;
  score: number;
}

function isWorthTrying(context: TurnContext, way: ActionOption, foe: Combatant, feet: number): boolean {
  if (way.isStance || !context.allows(way, feet)) return false;
  if (isOut(foe)) return way.action.id === context.state.game.attackAction;
  return way.isAimed || !way.leaves().some((id) => conditionOn(foe, id));
}

function openingAt(
  context: TurnContext,
  matchup: Matchup,
  foe: Combatant,
  place: Position,
  declared?: string,
) {
  const { weights } = context;
  if (context.survey.cover(place.figure, foe.figure) === "full") return undefined;
  const ways = matchup.attacks(context.feetTo(foe, place.figure));
  const actions = context.actionsAfter(place.feet);
  const advantages: [Advantage?, Advantage?] = [];
  let best: Opening | undefined;

  for (const way of weights.isResourceful ? ways : ways.slice(0, 1)) {
    if ((declared && way.action.id !== declared) || !isWorthTrying(context, way, foe, place.feet)) continue;
    const kind = way.isMissile ? 1 : 0;
    if (way.isAimed && weights.mindsPosition)
      advantages[kind] ??= advantageAt(context, place.figure, foe, way.isMissile);
    const advantage = (way.isAimed && advantages[kind]) || LEVEL;
    const worth = isOut(foe) ? FINISHING : way.worth(Math.max(1, foe.status.hp), advantage.shift);
    const spareActions = Math.min(2, actions - way.cost);
    const spare = spareActions && spareActions * SPARE_ACTION * Math.min(worth, matchup.pair.stakes.mine());
    const isCharge = way.isAimed && !way.isMissile && place.feet > STEP_FEET;
    const reluctance = isCharge && context.prefersRange() ? SHOOTER_CHARGING : 1;
    const score = (worth + spare) * reluctance * (advantage.endangers ? ENDANGERING : 1);
    if (score > (best?.score ?? 0)) best = { place, way, advantage, worth, score };
  }
  return best;
}

function candidateFrom(context: TurnContext, foe: Combatant, opening: Opening): Candidate {
  const { place, way, advantage, score } = opening;
  const { actor, state } = context;
  const isPlain = way.action.id === state.game.attackAction;
  return {
    actor: actor.id,
    to: place.feet > 0 ? place.figure.at : undefined,
    intent: intentOf(actor.id, way.action.id, { target: foe.id, choices: way.choices }),
    purpose: isOut(foe) ? "Finish" : (isPlain && advantage.purpose) || purposeOf(way, context),
    about: foe.id,
    partner: isPlain ? advantage.partner : undefined,
    score,
    way,
  };
}

function openingsOn(context: TurnContext, foe: Combatant, posts: Position[], declared?: string): Opening[] {
  const matchup = context.values.matchup(context.actor, foe);
  const importance = isOut(foe) ? 1 : importanceOf(context, foe);
  const openings: Opening[] = [];
  for (const place of [...placesBeside(context, foe.figure, context.actor.status.reach), ...posts]) {
    const opening = openingAt(context, matchup, foe, place, declared);
    if (!opening) continue;
    opening.score = discounted(context, opening.score * importance, place);
    openings.push(opening);
  }
  return openings
    .sort((a, b) => b.score - a.score)
    .filter(({ place }, rank) => rank < KEPT || place.feet === 0);
}

export function castsFromAfar({ character }: Combatant): boolean {
  return character.features.some(
    ({ kind, activity }) =>
      kind !== "item" && activity?.aim === "foe" && (activity.range ?? 0) > 2 * FEET_PER_CELL,
  );
}

/** Where a shooter might stand. */
function postsFor(context: TurnContext): Position[] {
  const { actor } = context;
  if (actor.status.range === 0 && !castsFromAfar(actor)) return [];
  return placesAround(context, POSTS).slice(1);
}

/** Whether a farther foe may be better prey than the best so far, going by its defenses and not by its wounds. */
function catchesTheEye(context: TurnContext, foe: Combatant, best: number): boolean {
  const { actor, weights, values } = context;
  if (best === 0 || weights.singleMindedness === 0) return true;
  const feet = context.feetTo(foe);
  // One who is at blows already does not run off, but looks no farther than a step.
  const isEngaged = context.foes().some((each) => context.feetTo(each) <= each.status.reach);
  const isInReach = feet <= (isEngaged ? STEP_FEET : context.feet) + actor.status.reach;
  if (!isInReach && (isEngaged || feet > actor.status.range)) return false;
  const [plain] = values.matchup(actor, foe).attacks(isInReach ? FEET_PER_CELL : feet);
  return plain !== undefined && plain.worth(foe.status.maxHp) > best * weights.singleMindedness;
}

/** `only` is what was declared, for one who is bound by that. */
export function attacks(context: TurnContext, only?: { action: string; target?: string }): Candidate[] {
  if (context.actions === 0 && !context.hasFreeAttack()) return [];
  const posts = postsFor(context);
  const found: Candidate[] = [];
  let best = 0;
  function weigh(foe: Combatant, from: Position[]): void {
    for (const opening of openingsOn(context, foe, from, only?.action)) {
      found.push(candidateFrom(context, foe, opening));
      best = Math.max(best, opening.worth);
    }
  }
  for (const foe of context.foes()) {
    if (only?.target ? only.target !== foe.id : !catchesTheEye(context, foe, best)) continue;
    weigh(foe, posts);
  }
  if (context.temperament.finishesFallen) for (const foe of context.fallen()) weigh(foe, []);
  return found;
}
