import { computed, signal } from "@preact/signals";
import { execute, type Outcome, type Submission } from "../../../../rules/commands/execute";
import { combatantOf } from "../../../../rules/engine/core/combatant";
import type { State } from "../../../../rules/engine/core/state";
import type { Point } from "../../../../rules/geometry";
import { Card } from "./card-state";
import { followTurns } from "./following-turns";

/** A card on a store that runs the real commands at once, with no window. */
export function cardOn(start: State) {
  const state = signal(start);
  const selected = signal<string>();
  const pointed = signal<string>();
  const pointer = signal<Point>();
  const sent: (Submission & { outcome: Outcome })[] = [];
  const named = (id?: string) => (id ? combatantOf(state.value, id) : undefined);
  const card = new Card({
    state,
    actor: computed(() => named(selected.value ?? [...state.value.fights.values()][0]?.acting[0])),
    pointedAt: computed(() => named(pointed.value)),
    pointer,
    select([id]) {
      selected.value = id;
    },
    async send(command, more) {
      const outcome = execute(state.value, { command, ...more });
      sent.push({ command, ...more, outcome });
      if (outcome.kind === "done") state.value = outcome.state;
      return outcome.kind !== "refused";
    },
  });
  followTurns(card);
  return { card, state, selected, pointed, pointer, sent, get: (id: string) => combatantOf(state.value, id) };
}
