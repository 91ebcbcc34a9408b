import { expect, test } from "vitest";
import { readCheck } from "./check-shorthand";

const STATS = ["Agility", "Animal handling"].map((label) => ({ value: label, label }));
const ROLLERS = [
  { name: "2 of the party", ids: ["a", "b"], likely: true },
  { name: "the party", ids: ["a", "b", "c"], likely: true },
  { name: "Raider 21", ids: ["s"], likely: false },
  { name: "Raider 2", ids: ["r"], likely: false },
];

test.each([
  ["agi 9", "Agility", "2 of the party", "9", false],
  ["Party Agility DC 12", "Agility", "the party", "12", false],
  ["raider 2 agility 7 secret", "Agility", "Raider 2", "7", true],
  ["animal handling for the party", "Animal handling", "the party", undefined, false],
])("“%s” is read as a check", (typed, ...meant) => {
  const [{ stat, rollers, difficulty, secret }] = readCheck(typed, STATS, ROLLERS);
  expect([stat.label, rollers.name, difficulty, secret]).toEqual(meant);
});

test("a saving throw is called for by its word", () => {
  expect(readCheck("party agi save 13", STATS, ROLLERS)[0]).toMatchObject({ isSave: true, difficulty: "13" });
  expect(readCheck("party agi 13", STATS, ROLLERS)[0].isSave).toBe(false);
});

test.each(["ag 9", "agile leap", "agility 9 for nobody"])("“%s” is no check", (typed) => {
  expect(readCheck(typed, STATS, ROLLERS)).toEqual([]);
});
