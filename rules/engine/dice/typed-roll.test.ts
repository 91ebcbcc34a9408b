import { expect, test } from "vitest";
import { dice } from "./dice";
import { readRoll } from "./typed-roll";

const TWO = dice(2, 6);
const ADVANTAGE = { count: 2, sides: 20, keep: "highest" } as const;

test.each([
  ["9", TWO, { total: 9 }, "A total of 9"],
  ["11", TWO, { total: 11 }, "A total of 11"],
  [" 14 ", dice(3, 6), { total: 14 }, "A total of 14"],
  ["3 4", TWO, { faces: [3, 4] }, "3 + 4 = 7"],
  ["3,4", TWO, { faces: [3, 4] }, "3 + 4 = 7"],
  ["3 + 4", TWO, { faces: [3, 4] }, "3 + 4 = 7"],
  ["nat 12", TWO, { total: 12 }, "A total of 12"],
  ["1 1", TWO, { faces: [1, 1] }, "1 + 1 = 2"],
  ["17", dice(1, 20), { faces: [17] }, "17 on the die"],
  ["0", dice(1, 10), { faces: [10] }, "10 on the die"],
  ["0 5", dice(2, 10), { faces: [10, 5] }, "10 + 5 = 15"],
  ["00", dice(1, 100), { faces: [100] }, "100 on the die"],
  ["17", ADVANTAGE, { total: 17 }, "A total of 17"],
  ["4 17", ADVANTAGE, { faces: [4, 17] }, "4 and 17, keeping 17"],
])("%j for %o is %o", (text, rolled, answer, reading) => {
  expect(readRoll(text, rolled)).toMatchObject({ answer, reading });
});

test.each([
  ["1", TWO, /2 to 12/],
  ["17", TWO, /2 to 12/],
  ["3 4 5", TWO, /all 2 dice/],
  ["1d6", TWO, /“d” is no part/],
  ["-3", TWO, /“-” is no part/],
  ["3.4", TWO, /“.” is no part/],
  ["21", dice(1, 20), /1 to 20/],
  ["1 7", dice(1, 20), /1 to 20/],
  ["112", ADVANTAGE, /spaces between/],
  ["14", TWO, /2 to 12/],
  ["34", TWO, /spaces between/],
  ["7+", TWO, /2 to 12/],
  ["1".repeat(150), dice(99, 20), /all 99 dice/],
])("%j for %o is refused with the reason", (text, rolled, reason) => {
  expect(readRoll(text, rolled).problem).toMatch(reason);
});

const D20 = dice(1, 20);

test.each([
  ["14", TWO, 4, { called: 14 }, "14: 10 on the dice, +4 from the sheet"],
  ["14 damage", TWO, 4, { called: 14 }, "14: 10 on the dice, +4 from the sheet"],
  ["22 to hit", D20, 5, { called: 22 }, "22: 17 on the die, +5 from the sheet"],
  ["22", ADVANTAGE, 5, { called: 22 }, "22: 17 on the die, +5 from the sheet"],
  ["−1", D20, -5, { called: -1 }, "-1: 4 on the die, −5 from the sheet"],
  ["n20", D20, 5, { faces: [20] }, "20 on the die"],
  ["Nat 1", D20, 5, { faces: [1] }, "1 on the die"],
  ["natural 20", ADVANTAGE, 5, { total: 20 }, "A total of 20"],
  ["3+4", TWO, 4, { faces: [3, 4] }, "3 + 4 = 7"],
  ["0", dice(1, 10), 0, { faces: [10] }, "10 on the die"],
  ["19", TWO, 4, { called: 19 }, "Taken as called, though 2d6+4 makes 6 to 16."],
  [
    "27",
    D20,
    5,
    { called: 27 },
    "Taken as called, though 1d20+5 makes 6 to 25. If the die shows 20, type n20.",
  ],
])("where totals are called, %j for %o with %i is %o", (text, rolled, bonus, answer, reading) => {
  expect(readRoll(text, rolled, bonus)).toMatchObject({ answer, reading });
});

test.each(["n21", "17+5", "twenty", "1d20", "2.5"])("where totals are called, %j is refused", (text) => {
  expect(readRoll(text, D20, 5).problem).toMatch(/d20 shows 1 to 20|total with the sheet’s bonus/);
});
