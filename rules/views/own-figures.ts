import { memoByIdentity } from "../basics/memo-by-identity";
import type { Action } from "../engine/core/action";
import type { Combatant } from "../engine/core/combatant";
import type { State } from "../engine/core/state";
import { addFormulas, parseAmount } from "../engine/dice/amount";
import { describeFormula } from "../engine/dice/formula";
import { summaryOf } from "../engine/features/actions";
import { describeSteps } from "../engine/features/sentences";
import { withFiguresOf } from "../engine/features/sentences/figures";
import { cantripGrowth, formulaOf, useOf } from "../engine/features/use";
import type { Feature, Step } from "../records/features/feature";

/** An amount that counts the slot's level is given for the lowest slot, and grows by that much more with each higher one. */
function atLowestSlot(state: State, { character }: Combatant, level: number, step: Step): Step {
  if (step.kind !== "heal" || !/\bslot\b/.test(step.amount)) return step;
  const withSlot = (amount: string, slot: number) =>
    parseAmount(amount, (name) => (name === "slot" ? slot : state.game.figureOf(character, name)));
  const [lowest, next] = [withSlot(step.amount, level), withSlot(step.amount, level + 1)];
  const higher = withSlot(step.higher ?? "0", level);
  if (!lowest || !next || !higher) return step;
  const growth = addFormulas(higher, { terms: [], bonus: next.bonus - lowest.bonus });
  return { ...step, amount: describeFormula(lowest), higher: describeFormula(growth) };
}

/** A step with its bearer's figures, and with as many dice as a cantrip has grown to. */
export function atOwnLevel(state: State, hero: Combatant, feature: Feature, step: Step): Step {
  const use = useOf({ name: feature.name, feature }, hero);
  if (step.kind === "repeat" && step.cantrip)
    return { ...step, cantrip: undefined, times: step.times + cantripGrowth(state, use) };
  if (step.kind === "damage" && step.cantrip)
    return { ...step, cantrip: undefined, amount: describeFormula(formulaOf(state, use, step)) };
  return withFiguresOf(
    state,
    hero.character,
    feature.level ? atLowestSlot(state, hero, feature.level, step) : step,
  );
}

const cachedEffect = memoByIdentity<string>();

/** What an action does, in this combatant's figures, without the cost and range that a feature's own sentences start with. */
export function effectOf(state: State, action: Action, hero: Combatant): string {
  const { feature } = action;
  const activity = feature?.activity;
  if (!feature || !activity?.steps.length) return action.onPaper?.(state, hero) ?? summaryOf(state, action);
  const { character } = hero;
  const settle = (step: Step) => atOwnLevel(state, hero, feature, step);
  return cachedEffect(activity, [state.campaign, character.sheet], () =>
    describeSteps(state, activity.steps, character, { settle }).join(" · "),
  );
}
