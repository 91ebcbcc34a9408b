import { computed, effect, type ReadonlySignal } from "@preact/signals";
import type { Intent } from "../../../rules/engine/core/action";
import type { Gestures } from "../../../rules/views/tv/gestures";
import { call } from "../bridge";
import { liveAim, liveArea, liveDrag, liveRuler } from "../map/state/live";
import { warn } from "../ui";
import { tv } from "./status";

const isOpen = computed(() => tv.value.open);

let unsent: Gestures | undefined;

function sendUnsent(): void {
  if (unsent) call("tv.gesture", unsent).catch(warn);
  unsent = undefined;
}

/** A drag waits until the GM's own frame is done, or the two processes that it wakes would hold that frame up. */
function relay(gestures: Gestures): void {
  const isAlreadyDue = unsent !== undefined;
  unsent = gestures;
  if (!gestures.drag) sendUnsent();
  else if (!isAlreadyDue) requestAnimationFrame(() => setTimeout(sendUnsent));
}

// The last of a drag must not arrive after its drop.
window.addEventListener("pointerup", sendUnsent, { capture: true });

/** The main process decides how much of each the players may see. Returns the function that stops it. */
export function relayGestures(aboutToRoll: ReadonlySignal<Intent | undefined>): () => void {
  return effect(() => {
    if (!isOpen.value) return;
    const intent = aboutToRoll.value;
    // Until a target is picked, the line only follows the pointer, and would tell what the GM is thinking.
    const aim = intent && liveAim.value;
    const onMap = { drag: liveDrag.value, aim, ruler: liveRuler.value, area: liveArea.value };
    relay({ ...onMap, intent });
  });
}
