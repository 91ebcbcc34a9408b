import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Battlefield, Mark } from "../../../battlefield";

/** The window's one battlefield, once it has started. */
export const field = signal<Battlefield>();

const labelsByLayer = new Map<string, string[]>();

/** The words on the map's overlays, for those who cannot see them. */
export const spokenLabels = signal("");

export function mark(layer: string, marks: readonly Mark[]): void {
  field.peek()?.mark(layer, marks);
  const labels = marks.flatMap((each) => (each.kind === "label" ? [each.text] : []));
  labelsByLayer.set(layer, labels);
  spokenLabels.value = [...labelsByLayer.values()].flat().join(". ");
}

/** Keeps an overlay drawn while the component is mounted. */
export function useMarks(layer: string, marks: readonly Mark[]): void {
  useLayoutEffect(() => {
    mark(layer, marks);
    return () => mark(layer, []);
  }, [field.value, layer, marks]);
}
