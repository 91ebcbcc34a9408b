import { expect, test } from "vitest";
import { stage as stageDynamic } from "../../games/dynamic/testing";
import { stage } from "../../games/martial/testing";

const readied = () =>
  stage("A r", { rules: ["ready-bonus"] })
    .turnOf("A")
    .act("A", "ready");

test("it is free, and gives +1 once", () => {
  const fight = readied();
  expect(fight.offer("A", "ready").barred).toBe("A already has the bonus.");
  expect(fight.attack("A", "r", { dice: [3, 4, 1] }).get("r").status.hp).toBe(6);
  expect(fight.has("A", "ready")).toBe(false);
});

test("unused, it goes with the turn", () => {
  expect(readied().turnOf("r").has("A", "ready")).toBe(false);
});

test("in Dynamic Combat it goes to the turn's first action", () => {
  const fight = stageDynamic("A r", { rules: ["ready-bonus"] })
    .turnOf("A")
    .act("A", "ready");
  expect(fight.preview("A", "r").check.bonus).toBe(11);
  expect(fight.attack("A", "r", { dice: [2] }).preview("A", "r").check.bonus).toBe(5);
});
