// The words by which a stat block calls its own creature.
import { CONDITION_NAMES, DAMAGE_TYPES } from "../../games/classic/terms";

const SUBJECT =
  /^(?:If |When |Whenever )?[Tt]he ([a-z'-]+(?: [a-z'-]+)??)(?:'s (?:innate |spell|weapon)| (?:makes|can|has|exhales|is an? \d|regains|moves|casts|adds|dies|takes the|magically|targets)\b)/;
const STUFF = new RegExp(
  `^(?:${DAMAGE_TYPES.join("|")}|water|air|earth|ice|stone|blood|shadow|web|light|dust|steam|chain|bone|cloud|storm|${CONDITION_NAMES.join("|")})$`,
);
const NOT_ITSELF = /\b(?:target|creature|attack|effect|spell|area|wall|weapon|curse)\b|'s /;

/** A text that says "the undead" or "the beast" may well mean another. */
const OWN_KINDS = /construct|ooze|elemental|aberration|monstrosity/g;
/** What shows that the words before it are the subject of a sentence. */
const DOES =
  "(?:'s| (?:has|have|is|can|can't|cannot|may|makes|attacks|regains|takes|deals|dies|moves|uses|casts|fails|hits))\\b";

const longestFirst = (all: string[]) => [...new Set(all)].sort((a, b) => b.length - a.length);

/** Every run of neighbouring words. */
const runsIn = (words: string[]) =>
  words.flatMap((_, from) =>
    words.slice(from).map((_, more) => words.slice(from, from + more + 1).join(" ")),
  );

/** What may follow "the": a part of its name, its kind, or whatever its entries start with. */
function nounsOf(words: string[], entries: readonly string[], kind: string): string[] {
  const head = words.includes("of") ? words.slice(0, words.indexOf("of")) : words;
  const ends = [words, head].flatMap((all) => all.map((_, from) => all.slice(from).join(" ")));
  const starts = head.map((_, last) => head.slice(0, last + 1).join(" ")).slice(1);
  // A goblin warrior is "the goblin", but "the fire" is never a fire elemental.
  const people = head.slice(0, -1).filter((word) => !STUFF.test(word));
  const subjects = entries.flatMap((text) => SUBJECT.exec(text.trim())?.[1] ?? []);
  // A warhorse is "the horse".
  const stems = entries
    .flatMap((text) => text.match(/(?<=\bthe )[a-z]{4,}/gi) ?? [])
    .filter((noun) => words.at(-1)?.endsWith(noun));
  const kinds = kind.toLowerCase().match(OWN_KINDS) ?? [];
  const nouns = [...ends, ...starts, `${head[0]} ${head.at(-1)}`, ...people, ...subjects, ...stems, ...kinds];
  return longestFirst([...nouns.filter((noun) => noun && !NOT_ITSELF.test(noun)), "monster"]);
}

/** "Paige" or "King Paul": parts of its name that open a sentence with no article. */
function properNamesOf(words: string[], entries: readonly string[]): string[] {
  const text = entries.join(". ").toLowerCase();
  const opens = (run: string, next: string) =>
    new RegExp(`(?:^|[.,] )\\s*(?:(?:if|when|while) )?${run}${next}`).test(text);
  const used = runsIn(words).filter(
    (run) =>
      run.length > 2 &&
      !/^(?:the|of)\b|\b(?:the|of)$/.test(run) &&
      !STUFF.test(run) &&
      !NOT_ITSELF.test(run) &&
      opens(run, run === words[0] ? "(?: [a-z]+s\\b|'s| can| may)" : DOES),
  );
  return used.length > 0 ? longestFirst([words.join(" "), ...used]) : [];
}

export function selfPattern(name: string, entries: readonly string[], kind = ""): RegExp {
  const words = (name.toLowerCase().match(/[\p{L}'-]+/gu) ?? []).slice(0, 8);
  const nouns = nounsOf(words, entries, kind);
  const noun = `(?:${nouns.join("|")})`;
  const ownNoun = `(?:${nouns.filter((each) => !STUFF.test(each)).join("|")})`;
  const ways = [
    `\\b(?:(?:the|this) ${noun}|this (?:being|beast))(?![\\p{L}-])`,
    // Anywhere else, "a goblin" is some other goblin.
    `(?<=^|^if )an? ${noun}(?=${DOES})`,
    // Some writers leave out every article.
    `(?<=^|, |\\b(?:and|if|when|of|that) )${ownNoun}(?=${DOES})|(?<=\\b(?:ft\\.?|feet|away) (?:of|from) )${ownNoun}(?=[.,]|$| must)`,
    // Its own name in the plural means its whole kind.
    `^${words.join(" ")}s(?= have | can )`,
    ...properNamesOf(words, entries).map((proper) => `\\b${proper}\\b`),
  ];
  return new RegExp(ways.join("|"), "gu");
}
