import { combatantOf } from "../../../rules/engine/core/combatant";
import type { LogEvent } from "../../../rules/engine/core/log";
import type { State } from "../../../rules/engine/core/state";
import { middleOf } from "../../../rules/geometry";
import { openEncounter } from "../../../rules/records/lookup";
import type { Animation } from "../../battlefield";
import { damageEffect, motionEffect } from "../../shared/event-effects";

export function effectsOf(state: State, events: readonly LogEvent[]): Animation[] {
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
