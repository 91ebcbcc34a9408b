/** Reads from a feature's data what its steps are likely to do, without playing them. */

import { getOrCreate } from "../../basics/get-or-create";
import { criticalsGained, eventIn } from "../../engine/combat/attack";
import type { Plan } from "../../engine/core/action";
import { type Combatant, combatantOf } from "../../engine/core/combatant";
import type { Check, Degree } from "../../engine/core/modifiers";
import { Play } from "../../engine/core/play";
import type { State } from "../../engine/core/state";
import { meanOfFormula } from "../../engine/dice/amount";
import type { Roll } from "../../engine/dice/dice";
import { planAttackStep, situationOf, splitHit } from "../../engine/features/attack-step";
import { timesOf } from "../../engine/features/repeat-step";
import { isLimited } from "../../engine/features/resources";
import { planSave, planUserCheck } from "../../engine/features/save-and-check-steps";
import { isOpen, useFor } from "../../engine/features/triggers";
import { circumstanceOf, formulaOf, tagsOfUse, type Use } from "../../engine/features/use";
import { fallDice } from "../../engine/fight/falling";
import { listenersTo } from "../../engine/passives/listeners";
import { meets } from "../../engine/passives/requirements";
import { FEET_PER_CELL } from "../../geometry";
import type { Branches, ConditionStep, Step } from "../../records/features/feature";
import type { EventName } from "../../records/features/trigger";
import { intentOf } from "../intent";
import { degreesOf } from "./chances";
import { outlookOfBlow } from "./damage";
import { evenDice } from "./even-dice";
import { asksForHold, isHold } from "./holds";
import {
  allOf,
  causing,
  damaging,
  type Estimate,
  NOTHING,
  type Outlook,
  oneOf,
  worthOfDamage,
} from "./outlook";

/** Where steps are weighed, and on whom. Without `judge`, only their damage counts. */
export interface Scene {
  state: State;
  target: Combatant;
  judge?: {
    /** Conditions that one use leaves behind together. */
    conditions(use: Use, steps: ConditionStep[], target: Combatant): Outlook;
    /** What a turn of the actor's is worth. */
    ownTurn(): number;
    /** What it is worth that the target loses a turn. */
    lostTurn(): number;
  };
}

/** How many times a zone is likely to work on someone whom it catches. */
const ZONE_TIMES = { still: 1.3, following: 2.5 };
const PERSISTENT_TIMES = 2;
const BEYOND_ANY_HP = 9_999;

/** What is left of an effect's worth against one who may choose to save, since it does use that up. */
const SHRUGGED = 0.25;

const shrugsOffSaves = ({ character }: Combatant) =>
  character.features.some(({ triggers }) =>
    triggers?.some(({ event, steps }) => event === "would-fail-save" && steps[0]?.kind === "succeed"),
  );

const always =
  (outlook: Outlook): Estimate =>
  () =>
    outlook;
const together =
  (estimates: Estimate[]): Estimate =>
  (shift) =>
    allOf(estimates.map((each) => each(shift)));

function stretched({ none, mean, square, effects }: Outlook, times: number): Outlook {
  return { none, mean: mean * times, square: square * times * times, effects };
}

/** `atDegree` is asked once for each degree. */
function overDegrees(
  check: Check | undefined,
  judge: (check: Check, roll: Roll) => Degree,
  atDegree: (degree: Degree) => Outlook,
): Estimate {
  const known = new Map<Degree, Outlook>();
  const outlookAt = (degree: Degree) => getOrCreate(known, degree, () => atDegree(degree));
  return (shift) =>
    oneOf(
      [...degreesOf(check, judge, shift)].map(([degree, chance]) => ({ chance, outlook: outlookAt(degree) })),
    );
}

function branchAt({ works = [], critical = [], fails = [], fumble = [] }: Branches, degree: Degree): Step[] {
  if (degree >= 0) return degree > 0 ? [...works, ...critical] : works;
  return degree < -1 ? [...fails, ...fumble] : fails;
}

/** `degree` is as the user sees it. */
function outlookOfBranch(scene: Scene, use: Use, step: Branches, degree: Degree): Outlook {
  const halves =
    degree === -1 ? (step.works ?? []).filter((each) => each.kind === "damage" && each.half) : [];
  const half = stretched(estimateSteps(scene, use, halves)(0), 0.5);
  return allOf([estimateSteps(scene, use, branchAt(step, degree))(0), half]);
}

/** An attack with its criticals, and the riders that cost nothing scarce. `follow` is what else comes of each degree. */
export function estimateAttack(scene: Scene, plan: Plan, follow?: (degree: Degree) => Outlook): Estimate {
  const { state, target } = scene;
  if (!plan.planned) return always(NOTHING);
  const { attack, judge, blow } = plan.planned;

  function triggeredBy(name: EventName, ...more: string[]) {
    const event = eventIn(attack, name, { tags: [...attack.tags, ...more] });
    return listenersTo(state, event)
      .filter((each) => !(each.feature && isLimited(each.feature)) && isOpen(state, each, event))
      .map((each) => ({ use: useFor(state, each, event), steps: each.trigger.steps }));
  }

  function atDegree(rolled: Degree): Outlook {
    const degree = rolled < 0 ? rolled : rolled + criticalsGained(attack);
    const critical = degree > 0 ? ["critical"] : [];
    const afterwards = triggeredBy("has-rolled", degree < 0 ? "miss" : "hit", ...critical);
    const outlooks = [follow?.(degree) ?? NOTHING];
    if (degree < 0) {
      afterwards.push(...triggeredBy("misses"));
    } else {
      const play = new Play(state, evenDice(0.5), true);
      const plain = blow(play, degree);
      const parts = [...plain.parts];
      for (const { use, steps } of triggeredBy("hits", ...critical)) {
        const { damage, rest } = splitHit(state, use, steps, target);
        parts.push(...damage);
        afterwards.push({ use, steps: rest });
      }
      const whole = { ...plain, parts, victim: target };
      outlooks.push(outlookOfBlow(state, (degree > 0 && state.game.combat.critical?.(play, whole)) || whole));
    }
    return allOf([...outlooks, ...afterwards.map(({ use, steps }) => estimateSteps(scene, use, steps)(0))]);
  }
  return overDegrees(plan.check, judge, atDegree);
}

function estimateWeaponAttack(scene: Scene, { user }: Use, weapon?: string): Estimate {
  const { state, target } = scene;
  const card = intentOf(user.id, state.game.attackAction, { target: target.id });
  const situation = situationOf(
    state,
    { feature: { name: "" }, user, card, origin: { token: "", feature: "" } },
    target,
  );
  const plan = state.game.combat.planWeaponAttack({ ...situation, unwatched: true }, weapon);
  return plan.objection ? always(NOTHING) : estimateAttack(scene, plan);
}

/** For a step that rolls no check and holds no others. */
function outlookOfStep({ state, target, judge }: Scene, use: Use, step: Step): Outlook {
  const isOwn = step.on !== undefined || target.id === use.user.id;
  const shareOfHp = (amount: number) => amount / use.user.status.maxHp;
  switch (step.kind) {
    case "damage": {
      const parts = [{ ...formulaOf(state, use, step), type: step.type ?? "" }];
      const victim = isOwn ? use.user : target;
      const outlook = outlookOfBlow(state, { victim, parts, details: { tags: tagsOfUse(use) } });
      return isOwn ? causing({ worth: -shareOfHp(outlook.mean) }) : outlook;
    }
    case "persistent": {
      const parts = [{ ...formulaOf(state, use, step), type: step.type }];
      const each = worthOfDamage(outlookOfBlow(state, { victim: target, parts }), target.status.maxHp);
      return causing({ worth: PERSISTENT_TIMES * each, onTarget: [`persistent-${step.type}`] });
    }
    case "drop":
      return damaging(3.5 * fallDice(state, step.feet));
    case "kill":
    case "banish":
      return isOwn ? causing({ worth: -1 }) : damaging(BEYOND_ANY_HP);
    case "push":
      return step.feet > 0 && !isOwn && !step.aside
        ? causing({ worth: 0, push: step.feet / FEET_PER_CELL })
        : NOTHING;
    case "extra-action":
      return causing({ worth: (step.count * (judge?.ownTurn() ?? 0)) / use.user.status.actions, turns: 0 });
    case "disarm":
      return isOwn ? NOTHING : causing({ worth: (judge?.lostTurn() ?? 0) / 4 });
    default:
      return NOTHING;
  }
}

function estimateStep(scene: Scene, use: Use, step: Step): Estimate {
  const { state, target } = scene;
  const { judge } = state.game.checks;
  switch (step.kind) {
    case "attack": {
      const card = intentOf(use.user.id, state.game.attackAction, { target: target.id });
      const situation = { ...situationOf(state, { ...use, card }, target), unwatched: true };
      const { rest } = splitHit(state, use, step.works ?? [], target);
      return estimateAttack(scene, planAttackStep(situation, use, step), (degree) =>
        outlookOfBranch(scene, use, degree < 0 ? step : { ...step, works: rest }, degree),
      );
    }
    case "weapon-attack":
      return estimateWeaponAttack(scene, use, step.weapon);
    case "save": {
      const { check } = planSave(state, use, step, step.on ? use.user : target);
      const outlook = overDegrees(check, judge, (degree) => outlookOfBranch(scene, use, step, -1 - degree))(
        0,
      );
      if (step.on || !shrugsOffSaves(target)) return always(outlook);
      return always({
        ...outlook,
        effects: outlook.effects.map((each) => ({ ...each, chance: each.chance * SHRUGGED })),
      });
    }
    case "check": {
      const { check } = planUserCheck(state, use, step, target);
      return always(overDegrees(check, judge, (degree) => outlookOfBranch(scene, use, step, degree))(0));
    }
    case "repeat":
      return together(Array<Estimate>(timesOf(state, use, step)).fill(estimateSteps(scene, use, step.steps)));
    case "choose": {
      const outlooks = step.options.map(({ steps }) => estimateSteps(scene, use, steps)(0));
      if (!step.options[0]?.faces) return always(outlooks[0] ?? NOTHING);
      return always(oneOf(outlooks.map((outlook) => ({ chance: 1 / outlooks.length, outlook }))));
    }
    case "hp-pool": {
      const outlook = estimateSteps(scene, use, step.steps)(0);
      const mostHp = meanOfFormula(formulaOf(state, use, step)) / 2;
      return always({ ...outlook, effects: outlook.effects.map((effect) => ({ ...effect, mostHp })) });
    }
    case "zone": {
      const outlook = estimateSteps(scene, use, step.steps ?? [])(0);
      return always(stretched(outlook, step.follows ? ZONE_TIMES.following : ZONE_TIMES.still));
    }
    case "if":
    case "around":
      return estimateSteps(scene, use, step.steps);
    default:
      return always(outlookOfStep(scene, use, step));
  }
}

/** Such as the swallowing that comes of a bite. */
const followsHit = ({ kind, when }: Step) =>
  kind === "if" &&
  when?.length === 1 &&
  when.some((each) => each.kind === "involves" && !each.not && each.any.includes("hit"));

/** Such as the restraint that comes of a grab. */
const followsHold = (step: Step, all: readonly Step[]) =>
  step.when?.every((each) => !each.not && asksForHold(each)) && all.slice(0, all.indexOf(step)).some(isHold);

function ifItHits(attack: Estimate, following: Estimate): Estimate {
  return (shift) => oneOf([{ chance: 1 - attack(shift).none, outlook: following(0) }]);
}

export function estimateSteps(scene: Scene, given: Use, steps: readonly Step[]): Estimate {
  const { state, target, judge } = scene;
  if (steps.length === 0) return always(NOTHING);
  const use = { ...given, user: combatantOf(state, given.user.id) };
  const fits = (step: Step) =>
    !step.when ||
    followsHit(step) ||
    followsHold(step, steps) ||
    meets(step.when, circumstanceOf(state, use, target), use);
  const due = steps.flatMap((step) => {
    if (fits(step)) return step;
    return step.kind === "if" ? (step.otherwise ?? []).filter(fits) : [];
  });
  const conditions = due.filter((step) => step.kind === "condition");
  const lasting = judge && conditions.length > 0 ? judge.conditions(use, conditions, target) : NOTHING;
  const estimates = [always(lasting)];
  for (const step of due) {
    const estimate = estimateStep(scene, use, step);
    estimates.push(followsHit(step) ? ifItHits(estimates.at(-1) ?? estimate, estimate) : estimate);
  }
  return together(estimates);
}
