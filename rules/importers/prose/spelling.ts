// Slips of the hand in the words that rules are made of.
import { ABILITIES, CONDITION_NAMES, DAMAGE_TYPES } from "../../games/classic/terms";

const RULE_WORDS = [
  ...[...ABILITIES, ...CONDITION_NAMES, ...DAMAGE_TYPES].filter((word) => word.length > 5),
  ..."advantage disadvantage against attack attacks beginning creature creatures damage immune".split(" "),
  ..."opportunity provoking repeat resistance saving succeed successful target temporary".split(" "),
  ..."additional magical minute perception reaction reduced unoccupied until within".split(" "),
];
/** Words in their own right, though they are one slip from a rule's. */
const NO_SLIPS = new Set(["lighting", "splashing", "shaving", "staving", "slaving", "restrains", "prison"]);

const without = (word: string, at: number) => word.slice(0, at) + word.slice(at + 1);

/** One letter inside it was dropped, added, or swapped with its neighbour. A changed letter makes too many real words. */
function isSlipOf(right: string, word: string): boolean {
  if (word[0] !== right[0] || word.at(-1) !== right.at(-1) || word.length < 5) return false;
  const at = [...word].findIndex((letter, index) => letter !== right[index]);
  if (at < 0) return false;
  const swapped = word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2);
  return without(word, at) === right || without(right, at) === word || swapped === right;
}

export function withRightSpelling(text: string): string {
  return text
    .replace(/[a-z]{5,}/g, (word) =>
      RULE_WORDS.includes(word) || NO_SLIPS.has(word)
        ? word
        : (RULE_WORDS.find((right) => isSlipOf(right, word)) ?? word),
    )
    .replace(/\b([a-z]+) \1\b(?![-'])/g, (both, word) => (word === "it" ? both : word));
}
