import { type Action, startingWith } from "../../engine/core/action";
import type { Combatant } from "../../engine/core/combatant";
import { isOn } from "../../engine/core/rules-on";
import type { State } from "../../engine/core/state";
import { summaryOf } from "../../engine/features/actions";
import { removeCondition } from "../../engine/fight/conditions";
import { spendExtra, whySpent } from "../../engine/fight/economy";
import { activePassives } from "../../engine/passives/passives";

/** The rule that gives a turn its bonus action. */
export const TURN = "d20-turn";

/** Whoever has a feature that allows it spends the bonus action on it, while they have one. */
export function orAsBonus(action: Action): Action {
  const waysOf = (state: State, actor: Combatant) =>
    activePassives({ state, self: actor }, "bonus-action").filter(({ passive }) =>
      passive.actions.includes(action.id),
    );
  const freeWayOf = (state: State, actor: Combatant) =>
    waysOf(state, actor).find(({ passive }) => passive.free);
  const isQuick = (state: State, actor: Combatant) =>
    waysOf(state, actor).length > 0 && isOn(state, TURN) && !whySpent(actor, "bonus");
  return {
    ...action,
    onPaper(state, actor) {
      const words = action.onPaper?.(state, actor) ?? summaryOf(state, action);
      return isQuick(state, actor) ? `${words} A bonus action will do.` : words;
    },
    costFor: (state, actor) => (isQuick(state, actor) || freeWayOf(state, actor) ? 0 : action.cost),
    plan(situation) {
      const { state, actor } = situation;
      return startingWith(action.plan(situation), (play) => {
        const free = freeWayOf(state, actor);
        if (free?.condition) removeCondition(play, actor, free.condition.id);
        if (!free && isQuick(state, actor)) spendExtra(play, actor, "bonus");
      });
    },
  };
}
