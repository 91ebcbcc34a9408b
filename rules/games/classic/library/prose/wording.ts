// Brings the 2014 and the 2024 wording to one short form, so that a pattern need say a thing only once.
// In that form "@" is the creature, "T" is its target, and "7 (2d6 + 3)" is "2d6+3".
import { LINE_WIDTH } from "../../../../records/features/terms";
import { CONDITION_NAMES, DAMAGE_TYPES } from "../../terms";

const CONDITION = `(?:${CONDITION_NAMES.join("|")})`;
const MARKED = `${CONDITION}|swallowed|engulfed|cursed|diseased|wounded|affected`;

const SHORTENINGS: [RegExp, string][] = [
  [/\s+/g, " "],
  [/ (?=[.,;](?: |$))|\.(?=\.)/g, ""],
  [/ ?(?:—|--) ?/g, ", "],
  [/\d+ ?\((\d*d\d+)(?: ?([+-]) ?(\d+))?\)|\b(\d+d\d+) ?([+-]) ?(\d+)\b(?!d)/g, "$1$2$3$4$5$6"],
  [/(\d\+?)[- ]?(?:feet|foot|ft\b\.?)(?:-(?=radius|long|wide|tall|high))?/g, "$1 ft "],
  [/ +(?=[ ,.;)]|$)/g, ""],
  [/saving throw/g, "save"],
  [/^(?:the|an?) (cursed|engulfed) (?:target|creature) (?=can't|has|takes)/, "while $1, T "],
  [/hit points?\b/g, "hp"],
  [/armor class/g, "ac"],
  [/\bcannot\b|\bcan not\b/g, "can't"],
  [/\b(does|is|has) not\b/g, "$1n't"],
  [/\b(?:she|he)\b/g, "it"],
  [/\b(?:her|him)self\b/g, "itself"],
  [/\b(?:him|her(?=[,.]|$))\b/g, "it"],
  [/\b(?:his|her)\b/g, "its"],
  [/\byour\b/g, "its"],
  [/\byou (regain|take|gain|make|deal|die|fail|move|add)\b/g, "@ $1s"],
  [/\byou have\b/g, "@ has"],
  [/\byou are\b/g, "@ is"],
  [/\byou\b/g, "@"],
  [new RegExp(`\\bdoesn't have the (${CONDITION}) condition`, "g"), "isn't $1"],
  [
    new RegExp(`\\b(?:has|have|gains) the (${CONDITION}(?:,? (?:and |or )?${CONDITION})*) conditions?`, "g"),
    "is $1",
  ],
  [new RegExp(`\\bthe (${CONDITION}) condition`, "g"), "$1"],
  [
    new RegExp(
      `\\b(?:the|that|this) (?:(?:${MARKED}) )?(?:target|creature)\\b|(?<=^|, |if |unless |until )(?:a target|an? (?:${MARKED}) (?:target|creature))\\b|(?<=^if )target\\b`,
      "g",
    ),
    "T",
  ],
  [/ magically\b|\bmagically /g, ""],
  [/[.!]+$/, ""],
];

/** A sentence with its place in the text. */
export interface Sentence {
  from: number;
  to: number;
  text: string;
}

export function sentencesIn(text: string): Sentence[] {
  const ends = Array.from(text.matchAll(/[.!](?=\s+["A-Z@])(?![^()]*\))/g), ({ index }) => index + 1);
  return [...ends, text.length]
    .map((to, index) => ({ from: ends[index - 1] ?? 0, to }))
    .map((span) => ({ ...span, text: text.slice(span.from, span.to).trim() }))
    .filter((sentence) => /[\p{L}\d]/u.test(sentence.text));
}

const SUBJECT =
  /^(?:If |When |Whenever )?[Tt]he ([a-z'-]+(?: [a-z'-]+)??)(?:'s (?:innate |spell|weapon)| (?:makes|can|has|exhales|is an? \d|regains|moves|casts|adds|dies|takes the|magically|targets)\b)/;
const STUFF = new RegExp(
  `^(?:${DAMAGE_TYPES.join("|")}|water|air|earth|ice|stone|blood|shadow|web|light|dust|steam)$`,
);
const NOT_ITSELF = /\b(?:target|creature|attack|effect|spell|area|wall|weapon|curse)\b/;

/** What a stat block calls its creature: its name or the end of it, or whatever its entries start with. */
export function selfPattern(name: string, entries: readonly string[]): RegExp {
  const words =
    name
      .toLowerCase()
      .match(/[\p{L}'-]+/gu)
      ?.slice(0, 8) ?? [];
  const head = words.includes("of") ? words.slice(0, words.indexOf("of")) : words;
  const runs = [words, head].flatMap((all) => all.map((_, from) => all.slice(from).join(" ")));
  // A goblin warrior is "the goblin", but "the fire" is never a fire elemental.
  const people = head.slice(0, -1).filter((word) => !STUFF.test(word));
  const subjects = entries.flatMap((text) => SUBJECT.exec(text.trim())?.[1] ?? []);
  // A warhorse is "the horse".
  const endings = entries
    .flatMap((text) => text.match(/(?<=\bthe )[a-z]{4,}/g) ?? [])
    .filter((noun) => words.at(-1)?.endsWith(noun));
  const nouns = [...new Set([...runs, ...people, ...subjects, ...endings])]
    .filter((noun) => noun && !NOT_ITSELF.test(noun))
    .sort((a, b) => b.length - a.length);
  const [first = ""] = words;
  const isProperName =
    entries.some((text) => text.trim().toLowerCase().startsWith(`${first} `)) && first.length > 3;
  const bare = isProperName ? `|\\b(?:${words.join(" ")}|${first})\\b` : "";
  return new RegExp(`\\b(?:the|this) (?:${[...nouns, "monster"].join("|")})(?![\\p{L}-])${bare}`, "gu");
}

export function shortForm(sentence: string, self: RegExp): string {
  const named = sentence.toLowerCase().replace(/\s+/g, " ").replaceAll("’", "'").replace(self, "@");
  return SHORTENINGS.reduce(
    (text, [long, short]) => text.replace(long, short),
    named.replace(/@'(?= )/g, "@'s"),
  );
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
  const wanted = stemOf(words.replace(/^(?:its|the|an?) /, ""));
  const close = things.filter(({ name }) => wanted && ` ${stemOf(name)} `.includes(` ${wanted} `));
  return things.find(({ name }) => stemOf(name) === wanted) ?? (close.length === 1 ? close[0] : undefined);
}

/** A line is 5 ft wide unless it says otherwise. */
export const widthOf = (feet: number) => (feet > 5 ? { width: Math.min(feet, LINE_WIDTH.max) } : {});
