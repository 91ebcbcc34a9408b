import { computed, signal } from "@preact/signals";
import type { Rect } from "../../../rules/geometry";
import type { TvStatus } from "../../../rules/protocol/tv";
import { FIRST_PRESENTATION, type Presentation, SPAN } from "../../../rules/views/tv/presentation";
import { call, on } from "../bridge";
import { encounter } from "../store";
import { warn } from "../ui";

export const tv = signal<TvStatus>({ ...FIRST_PRESENTATION, place: "window", displays: [], numbers: {} });

/** Whether the TV is on, and given the encounter that the GM has open. */
export const showsThis = computed(() => tv.value.open && tv.value.encounter === encounter.value.id);

export function present(change: Partial<Presentation>): void {
  call("tv.present", change).catch(warn);
}

/** Points the TV at a part of the map. Unless told how to frame it, the TV then stays there. */
export function presentRect({ x, y, width, height }: Rect, framing?: Presentation["framing"]): void {
  const now = tv.peek();
  present({
    framing: framing ?? (now.framing === "true-scale" ? "true-scale" : "outline"),
    centre: { x: x + width / 2, y: y + height / 2 },
    span: Math.min(Math.max(now.quarterTurns % 2 === 0 ? width : height, SPAN.min), SPAN.max),
  });
}

/** Returns the function that stops it. */
export function watchTv(): () => void {
  const take = (status: TvStatus) => {
    tv.value = status;
  };
  call("tv.status").then(take, warn);
  return on("tv.changed", take);
}
