import { expect, test } from "vitest";
import { armedWith, stage, switchOff } from "../../../games/martial/testing";

const rules = ["long-reach"];

test("a spear strikes at 10 ft, but does 1d3 at 5 ft", () => {
  const fight = stage("r A . s", { rules, sheets: { A: armedWith("spear") } });
  expect(fight.preview("A", "s")).toMatchObject({ objection: undefined, notes: ["Damage 1d6+1"] });
  expect(fight.preview("A", "r").notes).toEqual(["Damage 1d3+1"]);
  expect(fight.run(switchOff("long-reach")).preview("A", "s").objection).toContain("out of reach");
});

test("up close the card draws a sidearm", () => {
  expect(
    stage("A r", { rules, sheets: { A: armedWith("spear", "club") } }).preview("A", "r").choices[0].value,
  ).toBe("weapon-1");
});
