import { expect, test } from "vitest";
import { armedWith, stage } from "../../games/martial/testing";

const rules = ["back-attack", "flanking"];
const facing = { r: { x: 1, y: 0 } };

test("+1 from behind adds to flanking", () => {
  const fight = stage("A r B", { rules, facing });
  expect(["A", "B"].map((each) => fight.preview(each, "r").check.bonus)).toEqual([3, 2]);
});

test("it counts at range, until the target turns to attack", () => {
  const fight = stage("A . . r", { rules, facing, sheets: { A: armedWith("bow"), r: armedWith("bow") } });
  expect(fight.preview("A", "r").applied("back-attack")).toBe(true);
  expect(
    fight
      .attack("r", "A", { dice: [1, 2] })
      .preview("A", "r")
      .applied("back-attack"),
  ).toBe(false);
});
