import { expect, test } from "vitest";
import { BOW, stage } from "../testing";

const shotAt = (feet) =>
  stage(`A ${". ".repeat(feet / 5 - 1)}r`, { sheets: { A: { weapons: [{ ...BOW, range: 20 }] } } }).preview(
    "A",
    "r",
    { choices: { weapon: "0" } },
  );

test("each increment after the first is −2, up to six", () => {
  expect([20, 25, 40, 120].map((feet) => shotAt(feet).check.bonus)).toEqual([10, 8, 8, 0]);
  expect([shotAt(120).objection, shotAt(125).objection]).toEqual([
    undefined,
    "r is out of range, 125 ft away.",
  ]);
});

test("on squares, every second diagonal is 10 ft", () => {
  const fight = stage("A\n.\n.\n.\n. . . . r", { sheets: { A: { weapons: [{ ...BOW, range: 20 }] } } });
  expect(fight.preview("A", "r").modifier("range").reason).toBe("30 ft, increment 2");
});
