import { matchSorter, rankings } from "match-sorter";
import type { Entry } from "../../ui/entries";

const TITLE = { key: "title", threshold: rankings.CONTAINS };
const OTHER_WORDS = ["keywords", "group"].map((key) => ({ key, threshold: rankings.WORD_STARTS_WITH }));

/** A phrase such as "light a torch" is found by its other words. */
const SMALL_WORDS = /^(a|an|the|my|his|her|their|to|at|on|with)$/i;

/** With nothing typed, everything by its group. Otherwise shorthand, titles, other words, and then fallbacks. */
export function search(entries: Entry[], typed: string): Entry[] {
  const words = typed.split(/\s+/).filter(Boolean);
  if (words.length === 0) return [...Map.groupBy(entries, ({ group }) => group).values()].flat();
  const telling = words.length > 1 ? words.filter((word) => !SMALL_WORDS.test(word)) : words;
  const matching = (keys: (typeof TITLE | (typeof OTHER_WORDS)[number])[]) =>
    (telling.length > 0 ? telling : words).reduceRight(
      (found, word) => matchSorter(found, word, { keys, baseSort: (a, b) => a.index - b.index }),
      entries.filter(({ shorthand, fallback }) => !shorthand && !fallback),
    );
  const isExact = ({ title }: Entry) => title.toLowerCase() === words.join(" ").toLowerCase();
  const ranked = [
    ...entries.filter(isExact),
    ...entries.filter(({ shorthand }) => shorthand),
    ...matching([TITLE]),
    ...matching([TITLE, ...OTHER_WORDS]),
    ...entries.filter(({ fallback }) => fallback),
  ];
  return [...new Set(ranked)];
}
