import { computed, effect, type ReadonlySignal } from "@preact/signals";
import type { Intent } from "../../../rules/engine/core/action";
import { call } from "../bridge";
import { liveAim, liveArea, liveDrag, liveRuler } from "../map/state/live";
import { warn } from "../ui";
import { tv } from "./status";

const isOpen = computed(() => tv.value.open);

/** The main process decides how much of each the players may see. Returns the function that stops it. */
export function relayGestures(aboutToRoll: ReadonlySignal<Intent | undefined>): () => void {
  return effect(() => {
    if (!isOpen.value) return;
    const intent = aboutToRoll.value;
    // Until a target is picked, the line only follows the pointer, and would tell what the GM is thinking.
    const aim = intent && liveAim.value;
    const onMap = { drag: liveDrag.value, aim, ruler: liveRuler.value, area: liveArea.value };
    call("tv.gesture", { ...onMap, intent }).catch(warn);
  });
}
