import { type BorneTrigger, borneBy, borneIn } from "../core/borne";
import { type Combatant, combatantOf, isOut } from "../core/combatant";
import type { FightEvent } from "../core/events";
import type { State } from "../core/state";
import { reachingOthers } from "./passives";
import { isNearby } from "./requirements";

export interface Listener extends BorneTrigger {
  owner: Combatant;
  target?: Combatant;
}

/** The triggers that wait for this event, in the order in which they answer: the subject's own, then watchers'. */
export function listenersTo(state: State, event: FightEvent): Listener[] {
  const { name, other, attack } = event;
  const subject = combatantOf(state, event.subject.id);
  const wielded = attack?.actor.id === subject.id ? attack.features : undefined;
  const listeners: Listener[] = [];
  for (const list of [borneIn(wielded).triggers, borneBy(state, subject.character).triggers]) {
    for (const each of list) {
      if (each.trigger.event === name && !each.trigger.watch && !each.trigger.ofSource)
        listeners.push({ ...each, owner: subject, target: other });
    }
  }
  for (const owner of reachingOthers(state, subject.token.encounter)) {
    for (const each of borneBy(state, owner.character).triggers) {
      const { event: awaited, watch, ofSource } = each.trigger;
      if (awaited === name && ofSource && each.condition?.origin?.token === subject.id)
        listeners.push({ ...each, owner, target: subject });
      if (awaited === name && watch && !isOut(owner) && isNearby(state, owner, subject, watch))
        listeners.push({ ...each, owner, target: subject });
    }
  }
  return listeners;
}
