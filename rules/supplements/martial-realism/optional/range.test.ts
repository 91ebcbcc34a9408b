import { expect, test } from "vitest";
import { armedWith, stage } from "../../../games/martial/testing";

function throwAt(feet, settings) {
  const fight = stage(`A ${". ".repeat(feet / 5 - 1)}r`, {
    rules: ["range"],
    settings,
    sheets: { A: armedWith("javelin") },
  });
  return fight.preview("A", "r", { choices: { weapon: "thrown-0" } });
}

test.each([
  [5, 1],
  [10, undefined],
  [15, -1],
  [20, -1],
  [25, -2],
  [40, -2],
])("a throw of %i ft is at %s", (feet, value) => {
  expect(throwAt(feet).modifier("range")?.value).toBe(value);
  expect(throwAt(feet).objection).toBeUndefined();
});

test("nothing is hit beyond long range", () => {
  expect(throwAt(45).objection).toBe("r is 45 ft away, beyond the range of 40 ft.");
});

test("the bonus within 5 ft can be switched off", () => {
  expect(throwAt(5, { "range.point-blank": false }).modifier("range")).toBeUndefined();
});

test("switched off, the penalties go and the longest range stays", () => {
  const shot = (cells) =>
    stage(`A ${". ".repeat(cells - 1)}r`, { sheets: { A: armedWith("sling") } }).preview("A", "r");
  expect(shot(24)).toMatchObject({ objection: undefined, check: { bonus: 1 } });
  expect(shot(25).objection).toContain("beyond the range of 120 ft");
});
