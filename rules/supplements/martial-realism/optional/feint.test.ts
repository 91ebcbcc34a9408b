import { expect, test } from "vitest";
import { stage } from "../../../games/martial/testing";

const feinted = (faces) =>
  stage("r A s . t", { rules: ["feint"] })
    .turnOf("A")
    .act("A", "feint", "r", { dice: faces })
    .turnOf("A");
const opens = (fight, target = "r") => fight.preview("A", target).modifier("attack:Feint") !== undefined;

test("Agility against 9 + Agility opens that one foe", () => {
  expect(feinted([4, 4]).preview("A", "r").check.bonus).toBe(3);
  expect(opens(feinted([4, 4]), "s")).toBe(false);
  expect(opens(feinted([4, 3]))).toBe(false);
});

test("the opening goes with one attack, or with the next turn", () => {
  expect(opens(feinted([4, 4]).attack("A", "r", { dice: [1, 2] }))).toBe(false);
  expect(opens(feinted([4, 4]).turnOf("r"))).toBe(false);
});

test("the foe must be in reach", () => {
  expect(() => feinted([4, 4]).act("A", "feint", "t")).toThrow("out of reach");
});
