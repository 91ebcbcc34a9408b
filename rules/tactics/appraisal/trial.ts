/** Learns what an action does by doing it in a duel, so that no rule, technique or feature has to be taught. */

import { getOrCreate } from "../../basics/get-or-create";
import { lazy } from "../../basics/lazy";
import { actionOf } from "../../engine/actions/offers";
import type { Action, Intent, Plan } from "../../engine/core/action";
import { type Combatant, combatantOf, isOut } from "../../engine/core/combatant";
import type { Check, Degree } from "../../engine/core/modifiers";
import { Play } from "../../engine/core/play";
import type { State } from "../../engine/core/state";
import { sum } from "../../engine/dice/dice";
import { totalsOf } from "../../engine/dice/enumerate";
import { areaFor } from "../../engine/features/aim";
import { beginTurn, endTurn } from "../../engine/fight/turn-edges";
import { aimArea, middleOf } from "../../geometry";
import { intentOf } from "../intent";
import { chanceOfSuccess } from "./chances";
import { ACTOR, partsOf, TARGET } from "./duel";
import { evenDice } from "./even-dice";

/** What an action leaves behind, besides wounds. 1 is a whole turn's attacks, and less than 0 is for the worse. */
export interface AfterEffects {
  /** How much of the target's attack it takes away. */
  hinders: number;
  /** How much it adds to attacks on the target. */
  opens: number;
  /** HP that the target goes on to lose. */
  ongoingDamage: number;
  /** The conditions that it puts on the target. */
  leaves: string[];
}

/** What comes of an action when its check goes one way. */
export interface TrialResult {
  /** The target's damage, from poor dice to good. */
  harms: number[];
  afterEffects(): AfterEffects;
}

export interface Trial {
  resultOf(degree: Degree): TrialResult;
}

const NO_AFTER_EFFECTS: AfterEffects = { hinders: 0, opens: 0, ongoingDamage: 0, leaves: [] };

/** A d6 shows each of its faces once. */
const LUCKS = [1, 3, 5, 7, 9, 11].map((twelfths) => twelfths / 12);

/** The action's plan in a duel, or for an area the target's share of it. */
export function planIn(duel: State, action: Action, choices: Intent["choices"]): Plan {
  const { board, actor, target } = partsOf(duel);
  const area = areaFor(action.feature?.activity);
  const isAtFoe = action.target === "foe";
  const intent = intentOf(ACTOR, action.id, { choices, target: isAtFoe ? TARGET : ACTOR });
  if (area) {
    const pointer = middleOf(board.terrain.grid, target.figure);
    intent.area = aimArea(board, area, actor.figure, pointer);
    intent.spared = [ACTOR];
  }
  const plan = action.plan({ state: duel, board, intent, actor, target: isAtFoe ? target : actor });
  const part = plan.parts?.find((each) => each.target.id === TARGET);
  return part ? { ...plan, check: part.check } : plan;
}

function chanceToHit(state: State, actor: Combatant, target: Combatant): number {
  const intent = intentOf(actor.id, state.game.attackAction, { target: target.id });
  const { check } = actionOf(state, intent).plan({
    ...partsOf(state),
    intent,
    actor,
    target,
    unwatched: true,
  });
  return chanceOfSuccess(state.game, check);
}

const gain = (before: number, after: number) => Math.max(-1, Math.min(1, after / Math.max(before, 0.05) - 1));

const shownConditions = ({ character }: Combatant) =>
  character.conditions.filter(({ icon, expires }) => icon && expires !== "turn-end");

function afterEffectsOf(duel: State, play: Play): AfterEffects {
  const was = partsOf(duel);
  const now = partsOf(play.state);
  const leaves = shownConditions(now.target).map(({ id }) => id);
  if (isOut(now.target) || leaves.length + shownConditions(now.actor).length === 0) return NO_AFTER_EFFECTS;

  endTurn(play, ACTOR);
  const { state, actor, target } = partsOf(play.state);
  const opens = gain(chanceToHit(duel, was.actor, was.target), chanceToHit(state, actor, target));
  const theirGain = gain(chanceToHit(duel, was.target, was.actor), chanceToHit(state, target, actor));
  const acts = beginTurn(play, TARGET);
  const actions = acts ? combatantOf(play.state, TARGET).status.actions / was.target.status.actions : 0;
  endTurn(play, TARGET);
  const after = combatantOf(play.state, TARGET);
  // What is still there after the victim's turn will most likely cost it another.
  const turns = shownConditions(after).some(({ rounds, save }) => rounds || save) ? 2 : 1;
  return {
    hinders: turns * (1 - actions * (1 + theirGain)),
    opens: turns * opens,
    ongoingDamage: 2 * (target.status.hp - after.status.hp),
    leaves,
  };
}

/** A roll of that degree, if need be the nearest that the dice allow. */
function rollFor(duel: State, check: Check, degree: Degree) {
  const rolls = totalsOf(check.dice).map(({ value }) => value);
  const offBy = rolls.map((roll) => Math.abs(duel.game.checks.judge(check, roll) - degree));
  const nearest = rolls.filter((_, index) => offBy[index] === Math.min(...offBy));
  // Of two, the lower: the top roll may be a critical, which would flatter a poor chance.
  const roll = nearest[Math.floor((nearest.length - 1) / 2)];
  return roll && { dice: check.dice, roll };
}

export function trialOf(duel: State, { check, resolve }: Plan): Trial {
  function tryAt(degree: Degree): TrialResult {
    const due = check && rollFor(duel, check, degree);
    function run(luck: number) {
      const play = new Play(duel, evenDice(luck, due), true);
      resolve(play);
      const harm = sum(play.events.map(({ damage }) => (damage?.token === TARGET ? damage.amount : 0)));
      return { play, harm };
    }
    // With poor dice the target is likeliest to be left standing, and to fail its saves.
    const poor = run(LUCKS[1] ?? 0);
    const harms = poor.harm === 0 ? [0] : LUCKS.map((luck) => run(luck).harm);
    return { harms, afterEffects: lazy(() => afterEffectsOf(duel, poor.play)) };
  }

  const known = new Map<Degree, TrialResult>();
  return { resultOf: (degree) => getOrCreate(known, degree, () => tryAt(degree)) };
}
