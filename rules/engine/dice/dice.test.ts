import { expect, test } from "vitest";
import { describeDice, dice } from "./dice";
import { parseDice } from "./formula";

test.each([
  ["2d6", { count: 2, sides: 6, bonus: 0 }],
  ["D8 + 1", { count: 1, sides: 8, bonus: 1 }],
  ["1d6−1", { count: 1, sides: 6, bonus: -1 }],
  ["4", { count: 0, sides: 6, bonus: 4 }],
])("%s is read as dice", (text, formula) => {
  expect(parseDice(text)).toEqual(formula);
});

test.each(["", "d", "2d0", "100d6", "1d101", "2d6+", "two"])("%j is not dice", (text) => {
  expect(parseDice(text)).toBeUndefined();
});

test("dice are written with their bonus, and no dice as a plain number", () => {
  expect([describeDice(dice(2, 6)), describeDice(dice(1, 8), -1), describeDice(dice(0, 6), 3)]).toEqual([
    "2d6",
    "1d8−1",
    "3",
  ]);
});
