import { expect, test } from "vitest";
import { stage } from "../testing";

const hpAfter = (light, dice) => stage("A r", { light }).attack("A", "r", { dice }).get("r").status.hp;

test("a Strike in dim light needs a flat 5 first, and in the dark an 11", () => {
  expect([hpAfter("dim", [4]), hpAfter("dim", [5, 10, 3])]).toEqual([30, 27]);
  expect([hpAfter("dark", [10]), hpAfter("dark", [11, 10, 3])]).toEqual([30, 27]);
});

test("whoever cannot see the attacker is off-guard", () => {
  const acIn = (light) => stage("A r", { light }).preview("A", "r").check.difficulty;
  expect([acIn("dim"), acIn("dark")]).toEqual([18, 16]);
});
