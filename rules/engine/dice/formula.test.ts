import { expect, test } from "vitest";
import { describeFormula, parseFormula, rangeOfFormula, readFormula } from "./formula";

test.each([
  ["2d6+1", "2d6+1", 3, 13],
  ["d20", "1d20", 1, 20],
  ["2D6 - 1", "2d6−1", 1, 11],
  [" 1d8 + 2d6 − 1 ", "1d8+2d6−1", 2, 19],
  ["2+d6+3", "1d6+5", 6, 11],
  ["d20-d4", "1d20−1d4", -3, 19],
  ["d%", "1d100", 1, 100],
  ["1d20+-5", "1d20−5", -4, 15],
  ["3+4", "7", 7, 7],
])("%j is %s, from %d to %d", (text, written, least, most) => {
  const formula = parseFormula(text);
  expect(describeFormula(formula)).toBe(written);
  expect(rangeOfFormula(formula)).toEqual({ least, most });
});

test.each([
  ["1 2", /not a number/],
  ["1d6 2", /not a number/],
  ["1.5", /not a number/],
  ["1e3", /not a number/],
  ["2d6++1", /not a number/],
  ["", /not a number/],
  ["-3", /below 0/],
  ["100d6", /99 dice/],
  ["d1000", /100 sides/],
  ["99999", /9999/],
  [Array(11).fill("d6").join("+"), /10 kinds/],
])("%j is refused with the reason", (text, reason) => {
  expect(readFormula(text).problem).toMatch(reason);
});

test.each(["1d20+-5", "d20 + -5", "1d20 + −5"])("%j adds a negative bonus", (text) => {
  expect(readFormula(text)).toEqual({ terms: [{ count: 1, sides: 20, sign: 1 }], bonus: -5 });
});
