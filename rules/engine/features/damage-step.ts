import type { StepOf } from "../../records/features/feature";
import { amountOf } from "../../records/harm";
import { afterRolling, damageBonuses, dealDamage } from "../combat/damage";
import type { Combatant } from "../core/combatant";
import type { DamagePart } from "../core/events";
import { addFormulas } from "../dice/amount";
import type { Formula } from "../dice/formula";
import { circumstanceOf, type Run, rollOnce, tagsOfUse } from "./use";

const NOTHING: Formula = { terms: [], bonus: 0 };

function rolledPart(run: Run, step: StepOf<"damage">, victim: Combatant, source?: Combatant): DamagePart {
  const { play, feature, results } = run;
  const type = step.type ?? "";
  const isOwnDeed = source && !run.event && feature.activity;
  const bonuses = isOwnDeed
    ? damageBonuses({ ...circumstanceOf(play.state, run, victim), tags: [...tagsOfUse(run), type] })
    : [];
  const fresh = bonuses.filter(({ name, once }) => !once || !run.once.bonuses.has(name));
  for (const { name } of fresh) run.once.bonuses.add(name);
  const more = fresh.reduce<Formula>((all, part) => addFormulas(all, part), NOTHING);
  const isFresh = !run.rolled.has(step);
  let rolled = rollOnce(run, step, "damage", more);
  if (isFresh && source && /\dd\d/.test(step.amount)) {
    const portions = [{ type, amount: rolled }];
    rolled = amountOf(afterRolling(play, source, victim, { portions }, (results?.size ?? 0) > 1));
    run.rolled.set(step, rolled);
  }
  const takesHalf = run.branch === "half" || (!step.on && results?.get(victim.id)?.takesHalf);
  return { ...NOTHING, bonus: rolled, type, halved: step.half && takesHalf };
}

/** The steps are one blow, so that fire and radiance together call for one save to concentrate, and fell only once. */
export function damage(run: Run, steps: readonly StepOf<"damage">[], victim: Combatant): void {
  const { play, feature, user, save, results, latest, card, condition } = run;
  // What a condition does to its bearer is nobody's blow.
  const source = feature.kind === "hazard" || (condition && victim.id === user.id) ? undefined : user;
  const parts = steps.map((step) => rolledPart(run, step, victim, source));
  const result = steps[0]?.on ? undefined : results?.get(victim.id);
  // Only a critically failed save makes the plain damage worse, and only once.
  const criticals = save && !run.branch && result && result.degree > 0 ? result.degree : undefined;
  if (criticals && result) result.degree = 0;
  if (card || parts.some(({ bonus }) => bonus > 0))
    latest.harm = dealDamage(play, { source, victim, parts, details: { tags: tagsOfUse(run), criticals } });
}
