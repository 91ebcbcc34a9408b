import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Battlefield, Mark } from "../../battlefield";

/** The window's one battlefield, once it has started. */
export const field = signal<Battlefield>();

export function mark(layer: string, marks: readonly Mark[]): void {
  field.peek()?.mark(layer, marks);
}

/** Keeps an overlay drawn while the component is mounted. */
export function useMarks(layer: string, marks: readonly Mark[]): void {
  const battlefield = field.value;
  useLayoutEffect(() => {
    battlefield?.mark(layer, marks);
    return () => battlefield?.mark(layer, []);
  }, [battlefield, layer, marks]);
}
