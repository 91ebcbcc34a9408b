import { expect, test } from "vitest";
import { dice } from "../../../rules/engine/play/dice";
import { readFaces } from "./typed-faces";

test.each(["34", "3 4", "3+4", " 3, 4 "])("%j is a 3 and a 4", (text) => {
  expect(readFaces(text, dice(2, 6))).toEqual([3, 4]);
});

test("a large die's face may have two digits, and a d10's 0 is 10", () => {
  expect(readFaces("17", dice(1, 20))).toEqual([17]);
  expect(readFaces("0 7", dice(2, 10))).toEqual([10, 7]);
});

test.each(["7", "3", "345", "37", ""])("%j is no roll of 2d6", (text) => {
  expect(readFaces(text, dice(2, 6))).toBeUndefined();
});
