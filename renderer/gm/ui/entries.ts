import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** One line of the Fight screen's searchable list. */
export interface Entry {
  /** The heading it stands under: "Conditions", "Handouts". */
  group: string;
  title: string;
  /** The name of a game icon. */
  icon?: string;
  /** What it does or costs, in a few words. */
  note?: string;
  /** More words to find it by. */
  keywords?: string;
  /** The key that does the same from outside the list. */
  shortcut?: string;
  /** Why the rules object. It is dimmed, and can still be picked. */
  barred?: string;
  /** It was read from the typed text, so it comes first whatever its title. */
  shorthand?: boolean;
  /** It makes something of any typed text, so it comes last. */
  fallback?: boolean;
  run(): void;
}

/** Gives its entries while the list is open, and may read signals. The list does the searching. */
export type EntrySource = (typed: string) => Entry[];

export const entrySources = signal<readonly EntrySource[]>([]);

/** Adds to the list while the component is mounted. Pass the same function on each render. */
export function useEntries(source: EntrySource): void {
  useLayoutEffect(() => {
    entrySources.value = [...entrySources.peek(), source];
    return () => {
      entrySources.value = entrySources.peek().filter((each) => each !== source);
    };
  }, [source]);
}
