import { expect, test } from "vitest";
import { armedWith, stage } from "../../../games/martial/testing";

const rules = ["flanking"];

test("allies on opposite sides each get +1", () => {
  const fight = stage("A r B", { rules });
  expect(fight.preview("A", "r").modifier("flanking")).toMatchObject({
    applies: true,
    value: 1,
    reason: "with B",
  });
  expect(fight.preview("B", "r").applied("flanking")).toBe(true);
});

test("a flanker who is flanked spoils it for both", () => {
  const fight = stage("A r B s", { rules });
  for (const each of ["A", "B"])
    expect(fight.preview(each, "r").modifier("flanking")).toMatchObject({
      applies: false,
      reason: "B is flanked",
    });
});

test("the GM can grant a flank that the map does not show", () => {
  const fight = stage("A r", { rules });
  expect(fight.preview("A", "r").modifier("flanking").reason).toBe("no partner opposite");
  expect(fight.preview("A", "r", { switches: { flanking: true } }).check.bonus).toBe(2);
});

test("a shot does not list it", () => {
  expect(
    stage("A r B", { rules, sheets: { A: armedWith("bow") } })
      .preview("A", "r")
      .modifier("flanking"),
  ).toBeUndefined();
});
