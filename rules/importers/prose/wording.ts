// Sentences, counts, and the names by which a text calls its weapons.

import { LINE_WIDTH } from "../../records/features/terms";

/** A sentence with its place in the text. */
export interface Sentence {
  from: number;
  to: number;
  text: string;
}

/** The 2024 wording's "Response" is the second half of the sentence that its "Trigger" starts. */
const SENTENCE_END = /[.!](?=\s+["A-Z@])(?![^()]*\))(?!\s+(?:Response|RESPONSE) ?[:—–-])/g;

export function sentencesIn(text: string): Sentence[] {
  const ends = Array.from(text.matchAll(SENTENCE_END), ({ index }) => index + 1);
  return [...ends, text.length]
    .map((to, index) => ({ from: ends[index - 1] ?? 0, to }))
    .map((span) => ({ ...span, text: text.slice(span.from, span.to).trim() }))
    .filter((sentence) => /[\p{L}\d]/u.test(sentence.text));
}

const NUMBERS = "one two three four five six seven eight nine ten".split(" ");
export const COUNT = `${NUMBERS.join("|")}|once|twice|another|an?|\\d{1,2}`;

export function countOf(word = "one"): number {
  return word === "twice" ? 2 : NUMBERS.indexOf(word) + 1 || Number(word) || 1;
}

const stemOf = (name: string) =>
  name
    .toLowerCase()
    .replace(/\(.*|[^a-z ]/g, "")
    .trim()
    .replace(/(?:ves|f|s)$/, "");

/** The one of these that the words name: "claw" is Claws, "stinger" is Tail Stinger, and "glare" is Dreadful Glare. */
export function named<Thing extends { name: string }>(
  things: readonly Thing[],
  words: string,
): Thing | undefined {
  const wanted = stemOf(words.replace(/^(?:its|the|an?|one|@'s) | (?:ability|action|attack)$/g, ""));
  const close = things.filter(({ name }) => wanted && ` ${stemOf(name)} `.includes(` ${wanted} `));
  const isSpelt = ({ name }: Thing) => stemOf(name).replaceAll(" ", "") === wanted.replaceAll(" ", "");
  return things.find(isSpelt) ?? (close.length === 1 ? close[0] : undefined);
}

/** A line is 5 ft wide unless it says otherwise. */
export const widthOf = (feet: number) => (feet > 5 ? { width: Math.min(feet, LINE_WIDTH.max) } : {});

const ROUNDS_IN: Record<string, number> = { round: 1, turn: 1, minute: 10 };

/** 0 for a unit that outlasts a fight. */
export const roundsIn = (count: string | undefined, unit = ""): number =>
  countOf(count) * (ROUNDS_IN[unit] ?? 0);
