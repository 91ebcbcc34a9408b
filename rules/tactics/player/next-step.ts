/** As in Wesnoth: each kind of candidate scores itself, and the best is taken. */
import { combatantOf, isOut } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import { fightOf } from "../../engine/fight/fight";
import { interruptionsOn } from "../../engine/fight/interruptions";
import { whyTooFarAshore } from "../../engine/fight/movement";
import { whyNotThere } from "../../engine/passives/keeping-away";
import { findPath } from "../../geometry";
import type { Skill } from "../../records/temperament";
import type { ActionValueCache } from "../appraisal/action-value-cache";
import { aid } from "./aid";
import { approach, detours, withdrawal } from "./approach";
import { areas } from "./areas";
import { finishing, rousing } from "./at-hand";
import { attacks } from "./attacks";
import { boons, guards } from "./boons";
import { dispels } from "./dispels";
import { escapes } from "./escapes";
import { forms } from "./forms";
import { orGrabAndBite } from "./grab-and-bite";
import { withBestSlot } from "./higher-slots";
import { refuges, waiting } from "./keeping-clear";
import { breaking } from "./morale";
import { pulls } from "./pulls";
import { rearming, recoveries, releasing } from "./recoveries";
import { staysBack } from "./staying-back";
import { type Candidate, keyOf, type Step, type TurnSoFar } from "./step";
import { summons } from "./summons";
import { TurnContext } from "./turn-context";

/** What it costs to walk through a fire or past a ready blade, where felling a foe is 1. */
const INTERRUPTION = 0.15;

/** A turn is given up after so many steps and refusals, whatever a house rule makes free. */
const MOST_STEPS = 12;

/** How many candidates have their way checked, before it settles for where it stands. */
const MOST_CHECKED = 12;

const RARER_DEEDS = [escapes, summons, dispels, forms, pulls];

/** A blow on the way is dearer to one whom it could fell. */
function riskOfInterruption(context: TurnContext): number {
  const { actor, values } = context;
  const [foe] = context.foes();
  const blow = foe ? (values.threat(foe, actor) * actor.status.maxHp) / Math.max(1, actor.status.hp) : 0;
  return Math.max(INTERRUPTION, Math.min(1, blow) / 2);
}

/** The score once the way there is known, with foes who bar it and harm that lies on it. Traps are not known. */
function checkedScore(context: TurnContext, candidate: Candidate): number {
  const { state, actor, board, weights } = context;
  const { to, way, leaps, isIdle, score } = candidate;
  if (!to) return score;
  if (whyNotThere(state, actor, to)) return 0;
  const path = findPath(board, actor.figure, to, context.feet);
  if (!path || (path.fall && !leaps) || path.feet > context.feet) return 0;
  if (whyTooFarAshore(state, actor, path.cells)) return 0;
  if (context.actionsAfter(path.feet) < ((way && context.costOf(way)) ?? 0)) return 0;
  const perils = weights.wariness > 0 ? interruptionsOn(state, actor, path.cells) : [];
  const count = perils.filter(({ stops }) => !stops).length;
  const risk = count > 0 ? count * weights.wariness * riskOfInterruption(context) : 0;
  if (isIdle && risk > 0) return 0;
  // With nothing else to do, it takes the risk.
  return Math.max(score - risk, score / 100);
}

function bestOf(
  context: TurnContext,
  candidates: Candidate[],
  { steps, refused }: TurnSoFar,
): Candidate | undefined {
  if (candidates.length === 0) return undefined;
  // What costs nothing would otherwise be done over and over.
  const isSpent = ({ way }: Candidate) =>
    way?.action.cost === 0 &&
    way.action.feature &&
    steps.some(({ intent }) => intent?.action === way.action.id);
  const open = candidates.filter(
    (each) => !isSpent(each) && (refused.length === 0 || !refused.includes(keyOf(each))),
  );
  let best: Candidate | undefined;
  let checked = 0;
  for (const candidate of open.sort((a, b) => b.score - a.score)) {
    if (candidate.score <= (best?.score ?? 0)) break;
    if (candidate.to && ++checked > MOST_CHECKED) continue;
    const score = checkedScore(context, candidate);
    if (score > (best?.score ?? 0)) best = { ...candidate, score };
  }
  return best;
}

/** Under side-based turns, the party does what it declared or nothing. */
function deedsFor(context: TurnContext, hasAttacked: boolean): Candidate[] {
  const { state, actor } = context;
  if (!context.canAct()) return recoveries(context);
  const declared = fightOf(state, actor)?.declarations.find(({ token }) => token === actor.id);
  const blows = attacks(context, hasAttacked, declared);
  const deeds = [
    ...breaking(context),
    ...recoveries(context),
    ...releasing(context),
    ...rearming(context),
    ...aid(context),
    ...finishing(context),
    ...rousing(context),
    ...blows,
    ...areas(context, Math.max(0, ...blows.map(({ score }) => score))),
    ...(context.weights.isResourceful ? RARER_DEEDS.flatMap((deedsOf) => deedsOf(context)) : []),
    ...boons(context, hasAttacked, blows.length > 0),
    // Only the last of several actions is so weak that a guard may beat it.
    ...(hasAttacked && (blows.length === 0 || context.kind.status().actions > 1) ? guards(context) : []),
    ...(hasAttacked && context.actions === 1 && state.game.payForMove ? refuges(context) : []),
  ];
  if (!declared) return deeds;
  return deeds.filter(
    ({ intent, score }) =>
      score > 1.5 || (intent?.action === declared.action && intent.target === declared.target),
  );
}

const isAtAnother = ({ intent, about, isForFriend }: Step) =>
  !isForFriend && Boolean(intent?.area || (intent?.target && about));

/** Where one goes who has nothing more to do from here. */
function walkFor(context: TurnContext, turn: TurnSoFar, hasAttacked: boolean): Candidate | undefined {
  const { steps } = turn;
  if (steps.some(({ purpose }) => purpose === "Fall back")) return undefined;
  const best = (candidates: Candidate[]) => bestOf(context, candidates, turn);
  const holdsBack = staysBack(context, hasAttacked, steps);
  const wait = holdsBack ? [] : waiting(context);
  const mayDetour = !wait && !hasAttacked && !steps.some(({ to }) => to);
  return (
    best(wait ?? approach(context, hasAttacked)) ??
    (mayDetour ? best(detours(context)) : undefined) ??
    best(withdrawal(context, hasAttacked, steps)) ??
    (hasAttacked && steps.at(-1)?.intent ? best(refuges(context)) : undefined)
  );
}

/** The best thing for one whose turn it is to do next, or nothing if it should end its turn. It rolls no dice. */
export function nextStep(
  values: ActionValueCache,
  state: State,
  actor: string,
  skill: Skill,
  turn: TurnSoFar,
): Step | undefined {
  if (turn.steps.length + turn.refused.length >= MOST_STEPS || isOut(combatantOf(state, actor)))
    return undefined;
  const context = new TurnContext(values, state, actor, skill, turn);
  const hasAttacked = turn.steps.some(isAtAnother);

  const deed = bestOf(context, deedsFor(context, hasAttacked), turn);
  if (deed && isAtAnother(deed) && context.actor.token.presence === "hidden")
    return { ...deed, showsItself: true };
  return (
    (deed && orGrabAndBite(context, withBestSlot(context, deed))) ??
    walkFor(context, turn, hasAttacked) ??
    (hasAttacked ? undefined : bestOf(context, guards(context), turn))
  );
}
