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
  ["34", TWO, { faces: [3, 4] }, "3 + 4 = 7"],
  ["1 1", TWO, { faces: [1, 1] }, "1 + 1 = 2"],
  ["17", dice(1, 20), { faces: [17] }, "17 on the die"],
  ["0", dice(1, 10), { faces: [10] }, "10 on the die"],
  ["05", dice(2, 10), { faces: [10, 5] }, "10 + 5 = 15"],
  ["00", dice(1, 100), { faces: [100] }, "100 on the die"],
  ["17", ADVANTAGE, { total: 17 }, "A total of 17"],
  ["4 17", ADVANTAGE, { faces: [4, 17] }, "4 and 17, keeping 17"],
  ["417", ADVANTAGE, { faces: [4, 17] }, "4 and 17, keeping 17"],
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
  ["112", ADVANTAGE, /two ways/],
  ["1".repeat(150), dice(99, 20), /all 99 dice/],
])("%j for %o is refused with the reason", (text, rolled, reason) => {
  expect(readRoll(text, rolled).problem).toMatch(reason);
});
