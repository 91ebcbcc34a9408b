import { combatantOf } from "../../../rules/engine/fight/combatant";
import type { LogEvent } from "../../../rules/engine/play/log";
import { openEncounter, type State } from "../../../rules/engine/records/state";
import { middleOf } from "../../../rules/geometry";
import type { Effect } from "../../battlefield";
import { damageEffect, motionEffect } from "../../shared/event-effects";

export function effectsOf(state: State, events: readonly LogEvent[]): Effect[] {
  const { id, map } = openEncounter(state);
  return events.flatMap(({ motion, damage }) => {
    const effects = motion ? [motionEffect(motion)] : [];
    if (!damage || state.tokens.get(damage.token)?.encounter !== id) return effects;
    return [
      ...effects,
      damageEffect(middleOf(map.grid, combatantOf(state, damage.token).figure), damage.amount),
    ];
  });
}
