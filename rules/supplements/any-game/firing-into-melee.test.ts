import { expect, test } from "vitest";
import { BOW, stage as stageDynamic } from "../../games/dynamic/testing";
import { armedWith, stage } from "../../games/martial/testing";

const archer = { rules: ["firing-into-melee", "trajectory"], sheets: { A: armedWith("bow") } };

test("a natural 2 hits the other member of the melee, and the shot flies no further", () => {
  const fight = stage("A . . r B", archer).attack("A", "r", { dice: [1, 1, 4] });
  expect(fight.get("B").status.hp).toBe(8);
  expect(fight.asked).toEqual([]);
});

test("among several, a die picks the victim", () => {
  const victims = [1, 2].map(
    (face) => stage("A . . r B s", archer).attack("A", "r", { dice: [1, 1, face, 4] }).log[1],
  );
  expect(victims).toEqual(["B is hit by mistake.", "s is hit by mistake."]);
});

test("any other miss, or a target who is not engaged, is left to the trajectory", () => {
  for (const [picture, faces] of [
    ["A . . r B", [1, 2]],
    ["A . . r . . B", [1, 1]],
  ]) {
    const fight = stage(picture, archer).attack("A", "r", { dice: faces, picks: ["nobody"] });
    expect(fight.get("B").status.hp).toBe(12);
  }
});

test("in Dynamic Combat it takes a natural 1", () => {
  const fight = stageDynamic("A . . r B", {
    rules: ["firing-into-melee"],
    sheets: { A: { weapons: [BOW] } },
  });
  expect(fight.attack("A", "r", { dice: [1, 4] }).get("B").status.hp).toBe(26);
});
