import { expect, test } from "vitest";
import { stackedTotal } from "./stacking";

const totalOf = (type, ...values) => stackedTotal(values.map((value) => ({ value, type, applies: true })));

test("of one type, the best bonus and the worst penalty count", () => {
  expect(totalOf("status", 1, 4, -2, -1, -2)).toBe(2);
});

test("untyped modifiers all add", () => {
  expect(totalOf(undefined, -5, -2, -2)).toBe(-9);
});
