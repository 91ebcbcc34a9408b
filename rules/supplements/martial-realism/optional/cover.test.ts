import { expect, test } from "vitest";
import { armedWith, stage } from "../../../games/martial/testing";

const archer = { rules: ["cover"], sheets: { A: armedWith("bow") } };
const across = (kind, x) => ({ kind, from: { x, y: 0 }, to: { x, y: 30 } });

test("partial cover is +2 once, and names all that gives it", () => {
  const card = stage("A . B . r", { ...archer, barriers: [across("low", 4)] }).preview("A", "r");
  expect(card.modifier("cover").reason).toBe("B and a low barrier");
  expect(card.check.difficulty).toBe(11);
});

test("a clear line is listed as none", () => {
  expect(stage("A . r", archer).preview("A", "r").modifier("cover")).toMatchObject({
    applies: false,
    reason: "none",
  });
});

test.each([[["cover"]], [[]]])("full cover forbids the attack, with rules %j", (rules) => {
  expect(() => stage("A . r", { ...archer, rules, barriers: [across("wall", 2)] }).attack("A", "r")).toThrow(
    "r is in full cover.",
  );
});

test("by a setting, a melee gives cover from shots made outside it", () => {
  const settings = { "cover.in-melee": true };
  expect(stage("A . . r B", archer).preview("A", "r").applied("cover")).toBe(false);
  expect(
    stage("A . . r B", { ...archer, settings })
      .preview("A", "r")
      .modifier("cover").reason,
  ).toBe("the melee");
  expect(
    stage("A r B", { ...archer, settings })
      .preview("A", "r")
      .applied("cover"),
  ).toBe(false);
});

test("an arc takes no cover from a creature that it passes over", () => {
  const fight = stage(`A ${". ".repeat(12)}s r`, {
    rules: ["cover", "trajectory"],
    sheets: { A: armedWith("bow") },
  });
  const covered = (flight) => fight.preview("A", "r", { choices: { flight } }).applied("cover");
  expect([covered("straight"), covered("arc")]).toEqual([true, false]);
});
