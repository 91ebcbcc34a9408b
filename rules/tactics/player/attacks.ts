import { type Combatant, isOut } from "../../engine/core/combatant";
import { conditionOn } from "../../engine/fight/conditions";
import { STEP_FEET } from "../../engine/fight/movement";
import { FEET_PER_CELL } from "../../geometry";
import type { Matchup } from "../appraisal/matchup";
import type { Ploy } from "../appraisal/ploy";
import { intentOf } from "../intent";
import type { Outlook, Place } from "./outlook";
import { type Advantage, advantageAt, discounted, placesAround, placesBeside } from "./places";
import type { Candidate } from "./step";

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
function importanceOf(outlook: Outlook, foe: Combatant): number {
  const { weights, wits, actor } = outlook;
  if (weights.priority === 0) return 1;
  const threats = outlook.foes().map((each) => wits.threat(each, actor));
  const usual = threats.reduce((total, each) => total + each, 0) / threats.length;
  const danger = usual > 0 ? wits.threat(foe, actor) / usual : 1;
  return 1 + weights.priority * (danger - 1);
}

function purposeOf({ action, isMissile, isThrown }: Ploy, outlook: Outlook): string {
  if (action.id !== outlook.state.game.attackAction) return `${action.title} on`;
  if (isThrown) return "Throw at";
  return isMissile ? "Shoot" : "Attack";
}

/** The best that can be done to one foe from one place. */
interface Opening {
  place: Place;
  ploy: Ploy;
  advantage: Advantage;
  /** Of the one action, without those left over and the danger of the place. */
  worth: number;
  score: number;
}

function isWorthTrying(outlook: Outlook, ploy: Ploy, foe: Combatant, feet: number): boolean {
  if (ploy.isStance || !outlook.allows(ploy, feet)) return false;
  if (isOut(foe)) return ploy.action.id === outlook.state.game.attackAction;
  return ploy.isAimed || !ploy.leaves().some((id) => conditionOn(foe, id));
}

function openingAt(outlook: Outlook, matchup: Matchup, foe: Combatant, place: Place, declared?: string) {
  const { weights } = outlook;
  if (outlook.survey.cover(place.figure, foe.figure) === "full") return undefined;
  const ploys = matchup.attacks(outlook.feetTo(foe, place.figure));
  const actions = outlook.actionsAfter(place.feet);
  const advantages: [Advantage?, Advantage?] = [];
  let best: Opening | undefined;

  for (const ploy of weights.isResourceful ? ploys : ploys.slice(0, 1)) {
    if ((declared && ploy.action.id !== declared) || !isWorthTrying(outlook, ploy, foe, place.feet)) continue;
    const kind = ploy.isMissile ? 1 : 0;
    if (ploy.isAimed && weights.mindsPosition)
      advantages[kind] ??= advantageAt(outlook, place.figure, foe, ploy.isMissile);
    const advantage = (ploy.isAimed && advantages[kind]) || LEVEL;
    const worth = isOut(foe) ? FINISHING : ploy.worth(Math.max(1, foe.status.hp), advantage.shift);
    const spareActions = Math.min(2, actions - ploy.cost);
    const spare =
      spareActions && spareActions * SPARE_ACTION * Math.min(worth, matchup.rivalry.stakes.mine());
    const isCharge = ploy.isAimed && !ploy.isMissile && place.feet > STEP_FEET;
    const reluctance = isCharge && outlook.prefersRange() ? SHOOTER_CHARGING : 1;
    const score = (worth + spare) * reluctance * (advantage.endangers ? ENDANGERING : 1);
    if (score > (best?.score ?? 0)) best = { place, ploy, advantage, worth, score };
  }
  return best;
}

function candidateFrom(outlook: Outlook, foe: Combatant, opening: Opening): Candidate {
  const { place, ploy, advantage, score } = opening;
  const { actor, state } = outlook;
  const isPlain = ploy.action.id === state.game.attackAction;
  return {
    actor: actor.id,
    to: place.feet > 0 ? place.figure.at : undefined,
    intent: intentOf(actor.id, ploy.action.id, { target: foe.id, choices: ploy.choices }),
    purpose: isOut(foe) ? "Finish" : (isPlain && advantage.purpose) || purposeOf(ploy, outlook),
    about: foe.id,
    partner: isPlain ? advantage.partner : undefined,
    score,
    ploy,
  };
}

function openingsOn(outlook: Outlook, foe: Combatant, posts: Place[], declared?: string): Opening[] {
  const matchup = outlook.wits.matchup(outlook.actor, foe);
  const importance = isOut(foe) ? 1 : importanceOf(outlook, foe);
  const openings: Opening[] = [];
  for (const place of [...placesBeside(outlook, foe.figure, outlook.actor.status.reach), ...posts]) {
    const opening = openingAt(outlook, matchup, foe, place, declared);
    if (!opening) continue;
    opening.score = discounted(outlook, opening.score * importance, place);
    openings.push(opening);
  }
  return openings
    .sort((a, b) => b.score - a.score)
    .filter(({ place }, rank) => rank < KEPT || place.feet === 0);
}

export function castsFromAfar({ character }: Combatant): boolean {
  return character.specials.some(
    ({ kind, aim, range }) => kind !== "item" && aim === "foe" && range > 2 * FEET_PER_CELL,
  );
}

/** Where a shooter might stand. */
function postsFor(outlook: Outlook): Place[] {
  const { actor } = outlook;
  if (actor.status.range === 0 && !castsFromAfar(actor)) return [];
  return placesAround(outlook, POSTS).slice(1);
}

/** Whether a farther foe may be better prey than the best so far, going by its defenses and not by its wounds. */
function catchesTheEye(outlook: Outlook, foe: Combatant, best: number): boolean {
  const { actor, weights, wits } = outlook;
  if (best === 0 || weights.singleMindedness === 0) return true;
  const feet = outlook.feetTo(foe);
  // One who is at blows already does not run off, but looks no farther than a step.
  const isEngaged = outlook.foes().some((each) => outlook.feetTo(each) <= each.status.reach);
  const isInReach = feet <= (isEngaged ? STEP_FEET : outlook.feet) + actor.status.reach;
  if (!isInReach && (isEngaged || feet > actor.status.range)) return false;
  const [plain] = wits.matchup(actor, foe).attacks(isInReach ? FEET_PER_CELL : feet);
  return plain !== undefined && plain.worth(foe.status.maxHp) > best * weights.singleMindedness;
}

/** `only` is what was declared, for one who is bound by that. */
export function attacks(outlook: Outlook, only?: { action: string; target?: string }): Candidate[] {
  if (outlook.actions === 0 && !outlook.hasFreeAttack()) return [];
  const posts = postsFor(outlook);
  const found: Candidate[] = [];
  let best = 0;
  function weigh(foe: Combatant, from: Place[]): void {
    for (const opening of openingsOn(outlook, foe, from, only?.action)) {
      found.push(candidateFrom(outlook, foe, opening));
      best = Math.max(best, opening.worth);
    }
  }
  for (const foe of outlook.foes()) {
    if (only?.target ? only.target !== foe.id : !catchesTheEye(outlook, foe, best)) continue;
    weigh(foe, posts);
  }
  if (outlook.temperament.finishesFallen) for (const foe of outlook.fallen()) weigh(foe, []);
  return found;
}
