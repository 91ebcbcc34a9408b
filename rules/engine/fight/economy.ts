import type { Character } from "../../records/character";
import type { Condition } from "../../records/condition";
import { type Action, startingWith } from "../core/action";
import type { Combatant } from "../core/combatant";
import { LEGEND_USED } from "../core/condition-ids";
import type { Play } from "../core/play";
import { addCondition, conditionOn } from "./conditions";
import { fightOf } from "./fight";

/** What a combatant has one of between its turns, besides its actions. */
export type Extra = "bonus" | "reaction";

const SPENT: Record<Extra, Condition> = {
  bonus: { id: "bonus-action-used", label: "Bonus action used", expires: "turn-end" },
  reaction: { id: "reacted", label: "Reacted", expires: "next-turn-start" },
};

const NAMES: Record<Extra, string> = { bonus: "this turn’s bonus action", reaction: "this round’s reaction" };

export function whySpent(actor: Combatant, extra: Extra): string | undefined {
  const cause = actor.status.prevented[extra];
  if (cause) return `${cause}: ${actor.name} cannot use ${NAMES[extra]}.`;
  return conditionOn(actor, SPENT[extra].id) && `${actor.name} has used ${NAMES[extra]}.`;
}

/** Whether its bearer has taken a reaction or a legendary action between these two moments. */
export function hasAnswered(before: Character, after: Character): boolean {
  return after.conditions.some(
    (each) => [SPENT.reaction.id, LEGEND_USED].includes(each.id) && !before.conditions.includes(each),
  );
}

export function spendExtra(play: Play, actor: Combatant, extra: Extra): void {
  if (fightOf(play.state, actor)) addCondition(play, actor, SPENT[extra]);
}

/** The same action, paid for with the bonus action or the reaction. */
export function spending(extra: Extra, action: Action): Action {
  return {
    ...action,
    barred: (state, actor) => action.barred?.(state, actor) ?? whySpent(actor, extra),
    plan: (situation) =>
      startingWith(action.plan(situation), (play) => spendExtra(play, situation.actor, extra)),
  };
}
