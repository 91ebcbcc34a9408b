import { expect, test } from "vitest";
import { damage, healing, stage, switchOff } from "../../../games/martial/testing";

const knockedOut = (rules = [], sheet = {}) =>
  stage("A", { rules: ["max-hp-penalty", ...rules], sheets: { A: { hp: 1, ...sheet } } }).run(damage("A", 1));

test("healing in the field stops at the lowered maximum", () => {
  const fight = knockedOut().run(healing("A", 20)).run({ type: "rest", days: 5 });
  expect(fight.get("A").status).toMatchObject({ hp: 10, maxHp: 10 });
});

test("magic clears the penalty before it heals", () => {
  expect(
    knockedOut()
      .run(healing("A", 11, "magical"))
      .get("A").status,
  ).toMatchObject({ hp: 11, maxHp: 12 });
});

test("thresholds use the lowered maximum, which is never below 1", () => {
  expect(
    knockedOut(["killing-blow"]).run(healing("A", 10)).run(damage("A", 10)).get("A").status.posture,
  ).toBe("dead");
  expect(knockedOut([], { maxHp: 2 }).get("A").status.maxHp).toBe(1);
});

test("switching it off restores the maximum, and heals nothing", () => {
  const fight = knockedOut().run(healing("A", 10)).run(switchOff("max-hp-penalty"));
  expect(fight.get("A").status).toMatchObject({ hp: 10, maxHp: 12 });
});
