import { computed, effect } from "@preact/signals";
import { call } from "../bridge";
import { liveAim, liveDrag, liveRuler } from "../map/live";
import { screen } from "../navigation";
import { encounter, onRewind } from "../store";
import { warn } from "../ui";
import { present, tv } from "./status";

const isOpen = computed(() => tv.value.open);
const openEncounter = computed(() => encounter.value.id);

/** The main process decides how much of each the players may see. Returns the function that stops it. */
export function relayGestures(): () => void {
  return effect(() => {
    if (!isOpen.value) return;
    call("tv.gesture", { drag: liveDrag.value, aim: liveAim.value, ruler: liveRuler.value }).catch(warn);
  });
}

/** The TV goes along when the GM opens another encounter on the Fight screen, but not when an undo does. */
export function followOpenEncounter(): () => void {
  let isRewinding = false;
  onRewind(() => {
    isRewinding = true;
    queueMicrotask(() => {
      isRewinding = false;
    });
  });
  let before = openEncounter.peek();
  return effect(() => {
    const now = openEncounter.value;
    if (now !== before && !isRewinding && isOpen.peek() && screen.peek() === "fight")
      present({ encounter: now });
    before = now;
  });
}
