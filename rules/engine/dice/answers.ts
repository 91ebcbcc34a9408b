// Those who roll as a group answer in any order, so a command's answers can have gaps.
import type { Answer } from "./questions";

/** In the order that a command asks. Null stands for a roll that is still to come. */
export type Answers = readonly (Answer | null)[];

/** With one entry for each roll or choice. */
export function oneByOne(answers: Answers): (Answer | null)[] {
  return answers.flatMap((answer) => (answer && "each" in answer ? answer.each : [answer]));
}

/** Where the answer to an open question goes. `line` is which of a group's remaining rolls it is for. */
export function placeOfAnswer(answers: Answers, line = 0): number {
  const given = oneByOne(answers);
  const gaps = [...given.keys()].filter((place) => !given[place]);
  return gaps[line] ?? given.length + line - gaps.length;
}

export function withAnswer(answers: Answers, answer: Answer, line = 0): (Answer | null)[] {
  const given = oneByOne(answers);
  for (const each of oneByOne([answer])) {
    const place = placeOfAnswer(given, line);
    while (given.length < place) given.push(null);
    given[place] = each;
  }
  return given;
}
