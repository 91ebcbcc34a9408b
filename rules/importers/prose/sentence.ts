// A sentence counts only if its clauses, one after another, take up every word of it.
import { CLAUSES } from "./all-clauses";
import type { Clause } from "./clause";
import { COLOUR, isAfterthought, isAside, isFlourish, isIdleTrait } from "./colour";
import { isIdle } from "./idle";
import type { Reading } from "./reading";

const BETWEEN_CLAUSES =
  /^[,;:]? ?(?:(?:and|but|then|plus|in addition,?|additionally,?|instead,(?= at the)) )*/;
/** "It is also knocked prone" may be about all whom the sentence before named, or only those who failed. */
const GOES_ON = /^(?:T|it) (?:is also|must also|also (?:takes|falls|becomes|has))\b/;
const LONGEST_SENTENCE = 600;

/** Reads the longest of these that fits the start of the words, and gives its length. */
function readClause(reading: Reading, words: string, clauses: Clause[]): number {
  const matches = clauses.flatMap(({ pattern, read }) => {
    const found = pattern.exec(words);
    return found?.[0] ? { found, read } : [];
  });
  const taken = matches
    .sort((a, b) => b.found[0].length - a.found[0].length)
    .find(({ found, read }) => read(reading, found.slice(1)) !== false);
  return taken?.found[0].length ?? 0;
}

/** The length of a first part that changes nothing in a fight, before another that is joined on. */
const idleStartOf = (words: string): number =>
  [...words.matchAll(/,? (?:and|but) (?=@|its? |the |has |can)/g)].find(({ index }) =>
    isIdle(words.slice(0, index)),
  )?.index ?? 0;

/** Gives what is left of the sentence where no clause fits. */
export function readSentence(reading: Reading, sentence: string): string {
  const isUnclear = reading.isInBranch && GOES_ON.test(sentence);
  reading.beginSentence();
  if (sentence.length > LONGEST_SENTENCE) return sentence;
  if (isIdle(sentence)) return "";
  if (isUnclear) return sentence;
  let rest = sentence.replace(BETWEEN_CLAUSES, "");
  const { triggers } = reading.feature;
  while (rest) {
    const taken =
      readClause(reading, rest, CLAUSES) || readClause(reading, rest, COLOUR) || idleStartOf(rest);
    if (!taken) break;
    // Only a passive can be an aura.
    if (reading.among && reading.feature.triggers !== triggers) return sentence;
    rest = rest.slice(taken);
    // After "and", an "if" leads what follows, and is not about what came before.
    if (/^,? and if /.test(rest)) reading.last = undefined;
    rest = rest.replace(BETWEEN_CLAUSES, "");
    if (isIdle(rest)) {
      // An "if" before words that change nothing asks nothing.
      reading.guard = [];
      return "";
    }
  }
  const isUnread = rest === sentence || (reading.isStanding && reading.isEmpty && reading.guard.length === 0);
  return isUnread && isColour(reading, sentence) ? "" : rest;
}

function isColour(reading: Reading, sentence: string): boolean {
  if (reading.isStanding) return reading.isEmpty ? isIdleTrait(sentence) : isAside(sentence);
  if (reading.context.section === "hit" && reading.isEmpty) return isAside(sentence);
  return reading.isOpening && !reading.trigger ? isFlourish(sentence) : isAfterthought(sentence);
}
