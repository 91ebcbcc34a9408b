import { expect, test } from "vitest";
import { BOW, stage } from "../testing";

test.each(["square", "hex-pointy", "hex-flat"])("on %s cells, a flanked foe has −2 AC", (grid) => {
  expect(stage("A r B", { grid }).preview("A", "r").check.difficulty).toBe(16);
  expect(stage("A r . B", { grid }).preview("A", "r").check.difficulty).toBe(18);
});

test("it does not help a shot, or a third attacker", () => {
  expect(
    stage("A r B", { sheets: { A: { weapons: [BOW] } } }).preview("A", "r", { choices: { weapon: "0" } })
      .check.difficulty,
  ).toBe(18);
  expect(stage("A r B\n. C .").preview("C", "r").check.difficulty).toBe(18);
});
