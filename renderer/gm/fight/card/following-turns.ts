import { computed, effect, untracked } from "@preact/signals";
import { declaredIntent } from "../../../../rules/engine/actions/declarations";
import { actionsLeft } from "../../../../rules/engine/actions/offers";
import type { Card } from "./card-state";

/** Keeps the card and the selection in step with the turn. Returns a way to stop. */
export function followTurns(card: Card): () => void {
  const { fight } = card;
  const whoseTurn = computed(() => [card.encounter.value, fight.value?.round, fight.value?.acting[0]].join());
  const whoActs = computed(() => [card.store.actor.value?.id, fight.value?.stage].join());
  const stops = [
    effect(() => void (whoseTurn.value && card.store.select([]))),
    effect(() => void (whoActs.value && untracked(() => openDeclaration(card)))),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** A new actor starts with an empty card, or with what it declared. */
function openDeclaration(card: Card): void {
  const [actor, fight] = [card.store.actor.value, card.fight.value];
  const isDue = actor && fight?.stage === "act" && actionsLeft(actor) > 0;
  const declared = isDue ? fight.declarations.find(({ token }) => token === actor.id) : undefined;
  card.draft.value = declared ? { ...declaredIntent(declared), locked: true } : {};
}
