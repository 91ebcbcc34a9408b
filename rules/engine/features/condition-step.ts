import { words } from "../../engine/core/phrase";
import type { Condition } from "../../records/condition";
import type { Feature, StepOf } from "../../records/features/feature";
import { ROUNDS } from "../../records/features/terms";
import { sizesGained } from "../../records/sizes";
import type { Combatant } from "../core/combatant";
import { isNamed } from "../fight/conditions";
import { inflict, waitsForCount } from "../fight/effects";
import { describeBearing, describeDetails } from "./condition-words";
import { carriesOthers, conditionFrom, hangsOnOthers, isImmune, logImmunity } from "./conditions";
import { forOneWeapon } from "./one-weapon";
import { difficultyOf } from "./save-and-check-steps";
import { formulaOf, type Run, rollOnce, tagsOfUse } from "./use";

function lengthened(run: Run, step: StepOf<"condition">, slot = 0): StepOf<"condition"> {
  const { rounds, rolledRounds, longerFrom = Infinity } = step;
  if (rolledRounds) {
    // Conditions that last alike are rolled for once.
    const earlier = [...run.rolled.keys()].find((each) => !("kind" in each) && each.amount === rolledRounds);
    const length = earlier ?? { amount: rolledRounds };
    return { ...step, rounds: Math.min(ROUNDS.max, Math.max(1, rollOnce(run, length, "rounds"))) };
  }
  if (slot < longerFrom) return step;
  return rounds && slot === longerFrom
    ? { ...step, rounds: rounds * 10 }
    : { ...step, rounds: undefined, ends: "rest" };
}

export function afflict({ play, user }: Run, victim: Combatant, condition: Condition): void {
  const headline = words`${victim} ${describeBearing(condition)}`;
  const effect = { target: victim.id, condition, ...(condition.hold && { hold: true as const }) };
  const when = waitsForCount(play, user, effect) ? " when the count ends" : "";
  const text = play.unwatched
    ? headline
    : words`${headline}${describeDetails(play.state, condition)}${when}.`;
  // "Ann has Moonbeam" is no news after "Ann casts Moonbeam".
  const isNews = !condition.secret && !(condition.grants && condition.label === condition.origin?.feature);
  if (condition.icon) play.log({ text, headline: isNews ? headline : undefined });
  inflict(play, user, effect, Boolean(condition.icon));
}

/** Whatever an activity rolls with also sets the difficulty of getting rid of what it brings. */
function statOfRoll({ activity }: Feature): { stat?: string; bonus?: number } {
  const roll = activity?.steps.find(
    (each) => each.kind === "attack" || each.kind === "save" || each.kind === "check",
  );
  return { stat: roll?.stat, bonus: roll?.bonus };
}

/** Turning to stone is not put off by meeting the gaze again. */
function isCountingDown(borne: Condition, fresh: Condition): boolean {
  const isSame = borne.id === fresh.id && borne.origin?.feature === fresh.origin?.feature;
  return (
    isSame &&
    borne.expires.endsWith("turn-end") &&
    (borne.triggers ?? []).some(({ event }) => event === "ends")
  );
}

export function putCondition(run: Run, given: StepOf<"condition">, victim: Combatant): void {
  const step = given.oneWeapon ? forOneWeapon(run, given, victim) : given;
  if (!step || (run.unaffected.has(victim.id) && hangsOnOthers(step))) return;
  const { state } = run.play;
  const asksLater = step.saveEnds || step.escape || step.triggers || step.grants;
  const difficulty = asksLater
    ? (run.save?.difficulty ?? difficultyOf(state, run, statOfRoll(run.feature)))
    : undefined;
  const origin = difficulty === undefined ? run.origin : { ...run.origin, difficulty };
  const maxHp =
    step.maxHp && run.play.rollFormula(formulaOf(state, run, { amount: step.maxHp }), step.name, run.user);
  const had = step.adds && victim.character.conditions.find((each) => isNamed(each, step.name));
  const timed = lengthened(run, step, origin.slot);
  const graded = had ? { ...timed, value: (had.value ?? 1) + (step.value ?? 1) } : timed;
  const condition = {
    ...conditionFrom(state, graded, { origin, save: run.save }),
    ...(maxHp && { maxHp: Math.max(maxHp, 1 - victim.status.maxHp) }),
    ...(step.grows && { grows: sizesGained(victim.character, step.grows) }),
  };
  const isPlain = !(condition.variant ?? condition.passives ?? condition.triggers);
  if (condition.id === state.game.combat.prone.id && isPlain && victim.status.posture !== "standing") return;
  const isWorse = ({ id, variant, value = 0, maxHp: raised = 0 }: Condition) =>
    id === condition.id &&
    variant === condition.variant &&
    (value > (condition.value ?? 0) || raised > Math.max(0, maxHp || 0));
  if (victim.character.conditions.some((each) => isWorse(each) || isCountingDown(each, condition))) return;
  if (!isImmune(state, victim, condition, tagsOfUse(run), run.user)) {
    afflict(run, victim, condition);
    return;
  }
  logImmunity(run.play, victim, condition);
  if (carriesOthers(condition)) run.unaffected.add(victim.id);
}
