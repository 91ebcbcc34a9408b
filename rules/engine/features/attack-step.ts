// The step that attacks, and the decoy that takes an attack.

import { words } from "../../engine/core/phrase";
import { FEET_PER_CELL } from "../../geometry";
import type { Step, StepOf } from "../../records/features/feature";
import { FEET } from "../../records/features/terms";
import type { Harm } from "../../records/harm";
import { rollChecks } from "../combat/rolled-check";
import { intentSchema, type Plan, type Situation } from "../core/action";
import { type Combatant, combatantOf } from "../core/combatant";
import type { DamagePart } from "../core/events";
import type { Degree } from "../core/modifiers";
import type { State } from "../core/state";
import { logNews } from "../core/tell";
import { boardOf } from "../fight/board";
import { meets } from "../passives/requirements";
import { playBranches, userStat } from "./branches";
import { loseGrade } from "./conditions";
import { UNNOTICED } from "./declaring";
import { leap } from "./leaping";
import { circumstanceOf, formulaOf, isReshaped, type Run, tagsOfUse, type Use } from "./use";

/** The card of a roll that a trigger calls for, on which nothing has been set. */
const TRIGGERED = intentSchema.parse({ actor: "user", action: "trigger" });

/** An attack that carries no farther than this is made in melee. */
const LONGEST_REACH = 10;

export function situationOf(state: State, { user, card }: Use, target: Combatant): Situation {
  const intent = card ?? { ...TRIGGERED, actor: user.id, target: target.id };
  const board = boardOf(state, user.token.encounter);
  return { state, board, intent, actor: combatantOf(state, user.id), target };
}

/** Parts the steps of a hit into the damage that is rolled with the blow, and what follows it. */
export function splitHit(state: State, use: Use, steps: readonly Step[], target: Combatant) {
  const damage: DamagePart[] = [];
  const rest: Step[] = [];
  for (const step of steps) {
    if (step.kind !== "damage" || step.on) rest.push(step);
    else if (meets(step.when, circumstanceOf(state, use, target), use))
      damage.push({ ...formulaOf(state, use, step), type: step.type ?? "" });
  }
  return { damage, rest };
}

function bandsOf(range: number, { shortRange, mediumRange }: StepOf<"attack">): number[] {
  const share = (parts: number) => Math.max(1, Math.round(range / parts / FEET_PER_CELL)) * FEET_PER_CELL;
  const short = shortRange ?? share(4);
  const medium = Math.max(short, mediumRange ?? share(2));
  return [short, medium, Math.max(medium, range)];
}

/** The game's own attack, with its cover, range, criticals and stray shots. `run` plays what follows it. */
export function planAttackStep(situation: Situation, use: Use, step: StepOf<"attack">, run?: Run): Plan {
  const { state, target } = situation;
  const { name, activity, kind } = use.feature;
  const [range, size] = [step.range ?? activity?.range ?? FEET_PER_CELL, activity?.size ?? 0];
  const { damage, rest } = splitHit(state, use, step.works ?? [], target);
  if (run?.once.rerolls && damage[0]) damage[0].low = run.once.rerolls;
  // Odds leave a leap out, and so need no faces for it.
  if (damage[0] && (step.explodes || (step.leaps && run && !run.play.hypothetical)))
    damage[0].byFace = { explodes: formulaOf(state, use, { amount: step.explodes }).bonus };
  function followThrough(degree: Degree, harm: Harm | undefined): void {
    if (!run) return;
    if (harm) run.once.rerolls = undefined;
    const results = new Map([[target.id, { degree, takesHalf: degree < 0 }]]);
    const branches = degree >= 0 ? { ...step, works: rest } : step;
    playBranches(run, branches, results, { latest: { harm }, rolled: new Map() });
    if (harm?.hasPair && step.leaps) leap(run, step, target);
  }
  return state.game.combat.planFeatureAttack(situation, {
    name,
    isSpell: kind === "spell",
    melee: step.melee ?? range + size <= LONGEST_REACH,
    range: activity?.fromZone ? FEET.max : range + size,
    bands: bandsOf(range + size, step),
    stat: userStat(state, step),
    bonus: step.bonus ?? 0,
    total: step.total,
    tags: isReshaped(use, UNNOTICED) ? [...tagsOfUse(use), UNNOTICED] : tagsOfUse(use),
    damage,
    followThrough,
  });
}

export function playAttack(run: Run, step: StepOf<"attack">, targets: readonly Combatant[]): void {
  const before = run.play.state;
  for (const target of targets) {
    // An area strikes all at once, so no attack of it is a second attack.
    const situation = {
      ...situationOf(run.template ? before : run.play.state, run, target),
      unwatched: true,
    };
    planAttackStep(situation, run, step, run).resolve(run.play);
  }
}

/** The attack that is about to be rolled goes at a decoy, and so does its target no harm. */
export function playDecoy(run: Run, step: StepOf<"decoy">): void {
  const { play, event, condition, user } = run;
  if (!event?.check || !event.other || !condition) return;
  const difficulty = formulaOf(play.state, run, step).bonus;
  const check = { ...event.check, defense: [], difficulty };
  const { judge } = play.state.game.checks;
  const purpose = `attack on a decoy, against ${difficulty}`;
  const [roll] = rollChecks(play, "Attack", [{ roller: event.other, check, purpose, judge, isExact: false }]);
  if (!roll) return;
  const isHit = roll.degree() >= 0;
  logNews(
    play,
    words`${event.other} ${isHit ? "destroys" : "misses"} a decoy`,
    `${roll.total} against ${difficulty}`,
    { rolls: roll.rolls },
  );
  if (isHit) loseGrade(play, user, condition);
  event.averted = true;
}
