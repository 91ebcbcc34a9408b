/** What a combatant does for itself and its friends, short of healing: a blessing, a rage, a raised shield. */
import { type Combatant, isOut } from "../../engine/core/combatant";
import { sum } from "../../engine/dice/dice";
import { FEET_PER_CELL } from "../../geometry";
import type { ActionOption } from "../appraisal/action-option";
import { intentOf } from "../intent";
import { mayUse, netWorth, prospectsOf, spareWorth, takes } from "./spending";
import type { Candidate } from "./step";
import type { TurnContext } from "./turn-context";

/** One that changes less than this is not worth the table's time. */
const LEAST_WORTH = 0.005;

const turnsOf = (way: ActionOption) => Math.max(0, ...way.outlook().effects.map(({ turns = 0 }) => turns));

function isThreatenedBy(context: TurnContext, foe: Combatant): boolean {
  const { reach, speed, range } = foe.status;
  return context.feetTo(foe) <= Math.max(range, reach + speed);
}

/** What every creature may do for another. */
const isHelp = ({ action }: ActionOption) => action.target === "ally" && !action.id.includes(":");

/** Help is for one who is at blows. */
function canUseHelp(context: TurnContext, friend: Combatant): boolean {
  return context.foes().some((foe) => context.feetTo(foe, friend.figure) <= friend.status.reach);
}

/** Those who would gain most by it, as many as it takes. */
function receiversOf(context: TurnContext, way: ActionOption, foe: Combatant) {
  const { actor, values, survey } = context;
  const { aim, range = FEET_PER_CELL, targets = 1 } = way.action.feature?.activity ?? {};
  const isInRange = (each: Combatant) =>
    !isOut(each) && context.feetTo(each) <= range && survey.cover(actor.figure, each.figure) !== "full";

  const self = isHelp(way) ? [] : [actor];
  const open =
    aim === "ally"
      ? [
          ...self,
          ...context.friends.filter((each) => isInRange(each) && (!isHelp(way) || canUseHelp(context, each))),
        ]
      : self;
  const worthFor = (friend: Combatant) => {
    const ways = friend === actor ? [way] : values.matchup(friend, foe).optionsOf(way.action);
    return ways.find(({ picks }) => picks[0] === way.picks[0])?.worth(friend, foe) ?? 0;
  };
  return open
    .map((friend) => ({ friend, worth: worthFor(friend) }))
    .filter(({ friend, worth }) => worth > 0 && takes(context, way, friend))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, targets);
}

function candidateFor(context: TurnContext, way: ActionOption, foe: Combatant): Candidate[] {
  const { actor } = context;
  const { action, choices } = way;
  if (!mayUse(context, way) || !context.allows(way, 0)) return [];
  const [first, ...others] = receiversOf(context, way, foe);
  if (!first) return [];
  const turns = turnsOf(way);
  // What lasts is for the start of a fight, and is wasted on its end.
  const share = turns > 1 ? Math.min(1.5, prospectsOf(context).rounds / turns) : 1;
  const worth = netWorth(context, way, foe, share * sum([first, ...others].map((each) => each.worth)));
  if (worth < LEAST_WORTH) return [];
  const isOwn = first.friend === actor;
  const intent = intentOf(actor.id, action.id, { choices, target: action.target && first.friend.id });
  return [
    {
      actor: actor.id,
      intent: others.length > 0 ? { ...intent, group: others.map(({ friend }) => friend.id) } : intent,
      purpose: isOwn ? action.title : `${action.title} for`,
      about: isOwn ? undefined : first.friend.id,
      isForFriend: true,
      score: worth + spareWorth(context, way, foe, 0),
      way,
    },
  ];
}

/** Features. One that gives another action waits for the first, and one for this turn alone needs someone to attack. */
export function boons(context: TurnContext, hasAttacked: boolean, canAttack: boolean): Candidate[] {
  const [foe] = context.weights.isResourceful ? context.foes() : [];
  if (!foe) return [];
  function isTimely(way: ActionOption): boolean {
    const turns = turnsOf(way);
    if (turns === 0) return hasAttacked && !canAttack && (context.isEngaged() || context.prefersRange());
    // A rage that begins with no blow to strike would lapse at once, and nothing is lost by waiting.
    if (way.action.cost === 0 && !way.action.target && way.boosts() && !canAttack) return false;
    return turns > 1 || (way.boosts() ? canAttack && !hasAttacked : hasAttacked && context.isEngaged());
  }
  return context.values
    .matchup(context.actor, foe)
    .boons()
    .filter((way) => way.action.feature && !isHelp(way) && isTimely(way))
    .flatMap((way) => candidateFor(context, way, foe));
}

/** What it can do for its own guard until its next turn. Only one who has attacked or cannot is offered these, so that no two stall. */
export function guards(context: TurnContext): Candidate[] {
  const [foe] = context.actions > 0 && context.weights.isResourceful ? context.foes() : [];
  if (!foe || !isThreatenedBy(context, foe)) return [];
  return context.values
    .matchup(context.actor, foe)
    .boons()
    .filter((way) => way.action.cost > 0 && turnsOf(way) === 1)
    .flatMap((way) => candidateFor(context, way, foe));
}
