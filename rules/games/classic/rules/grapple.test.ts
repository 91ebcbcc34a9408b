import { expect, test } from "vitest";
import { move } from "../../martial/testing";
import { postureOf, stage } from "../testing";

const held = () => stage("A r").act("A", "grapple", "r", { dice: [10] });

test("a grapple is Athletics against 10 + Athletics, and stops the foe moving", () => {
  expect(
    stage("A r")
      .act("A", "grapple", "r", { dice: [9] })
      .get("r").status.speed,
  ).toBe(30);
  expect(held().get("r").status.speed).toBe(0);
});

test("it ends with an escape, or when the grappler walks off", () => {
  expect(
    held()
      .act("r", "escape", undefined, { dice: [10] })
      .has("r", "grappled"),
  ).toBe(false);
  expect(held().run(move("A", 4), { force: true }).has("r", "grappled")).toBe(false);
});

test("a shove pushes 5 ft, or knocks prone", () => {
  expect(
    stage("A r")
      .act("A", "shove", "r", { dice: [10] })
      .get("r").token.at,
  ).toEqual({ x: 2, y: 0 });
  const floored = stage("A r").act("A", "shove", "r", { dice: [10], choices: { shove: "prone" } });
  expect(postureOf(floored, "r")).toBe("prone");
});

test("nobody wrestles with a creature two sizes larger", () => {
  const fight = stage("A r", { sizes: { r: 3 } });
  expect(fight.preview("A", "r", { action: "grapple" }).objection).toBe("r is too large.");
});
