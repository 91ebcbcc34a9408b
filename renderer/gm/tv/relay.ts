import { computed, effect } from "@preact/signals";
import { campaignOf } from "../../../rules/engine/records/state";
import { call } from "../bridge";
import { liveAim, liveDrag, liveRuler } from "../map/live";
import { screen } from "../navigation";
import { encounter, onRewind, state } from "../store";
import { warn } from "../ui";
import { present, tv } from "./status";

const isOpen = computed(() => tv.value.open);

/** The main process decides how much of each the players may see. Returns the function that stops it. */
export function relayGestures(): () => void {
  return effect(() => {
    if (!isOpen.value) return;
    call("tv.gesture", { drag: liveDrag.value, aim: liveAim.value, ruler: liveRuler.value }).catch(warn);
  });
}

/**
 * The TV goes along when the GM opens another encounter on the Fight screen,
 * but not when an undo does, nor to a new one, which has had no chance to get its fog.
 */
export function followOpenEncounter(): () => void {
  let isRewinding = false;
  onRewind(() => {
    isRewinding = true;
    queueMicrotask(() => {
      isRewinding = false;
    });
  });
  let before = state.peek();
  return effect(() => {
    const { id } = encounter.value;
    const isAnother = id !== campaignOf(before).encounter && before.encounters.has(id);
    if (isAnother && !isRewinding && isOpen.peek() && screen.peek() === "fight") present({ encounter: id });
    before = state.value;
  });
}
