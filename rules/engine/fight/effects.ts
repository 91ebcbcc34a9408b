import type { Play } from "../play/play";
import type { Effect } from "../records/fight";
import { rowOf, type State } from "../records/state";
import { isOn } from "../rules/rules-on";
import { type Combatant, combatantOf } from "./combatant";
import { addCondition } from "./conditions";
import { fightOf, placeOf, turnOrderOf } from "./fight";

function takeHold(play: Play, effect: Effect): void {
  const victim = combatantOf(play.state, effect.target);
  if ("condition" in effect) addCondition(play, victim, effect.condition);
  else play.state.game.suffer(play, victim, effect.harm);
}

/** How one combatant harms or hinders another. Between two who act at once, it waits until their count ends. */
export function inflict(play: Play, source: Combatant, effect: Effect): void {
  const fight = fightOf(play.state, source);
  const actsNow = (token: string) => fight?.rank !== undefined && placeOf(fight, token)?.rank === fight.rank;
  const atOnce = turnOrderOf(play.state).simultaneous && actsNow(source.id) && actsNow(effect.target);
  if (!fight || !atOnce || source.id === effect.target || play.hypothetical) {
    takeHold(play, effect);
    return;
  }
  play.put("fights", [{ ...fight, held: [...fight.held, effect] }]);
  const { name } = combatantOf(play.state, effect.target);
  play.log({ text: `${name}, when the count ends: ${describeEffect(effect)}.`, tokens: [effect.target] });
}

export function describeEffect(effect: Effect): string {
  return "condition" in effect ? effect.condition.label : effect.label;
}

export function releaseHeldEffects(play: Play, encounter: string): void {
  const fight = rowOf(play.state, "fights", encounter);
  if (fight.held.length === 0) return;
  play.put("fights", [{ ...fight, held: [] }]);
  for (const effect of fight.held) {
    if (stillStands(play.state, effect)) takeHold(play, effect);
  }
}

function stillStands(state: State, effect: Effect): boolean {
  if (!state.tokens.has(effect.target)) return false;
  if (!("condition" in effect)) return true;
  const { rule, about, clock } = effect.condition;
  return (!rule || isOn(state, rule)) && [about, clock].every((token) => !token || state.tokens.has(token));
}
