import { computed } from "@preact/signals";
import { screen } from "../navigation";
import { card } from "./card";

/** The action on the card, once it lacks only its dice. A card that follows the pointer is the GM thinking. */
export const aboutToRoll = computed(() =>
  screen.value === "fight" && card.isReady.value && !card.isDeclaring.value ? card.intent.value : undefined,
);
