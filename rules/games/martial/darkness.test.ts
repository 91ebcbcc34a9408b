import { expect, test } from "vitest";
import { armedWith, stage } from "./testing";

const archer = { sheets: { A: armedWith("bow") } };
const penalty = (fight) => fight.preview("A", "r").modifier("darkness")?.value;

test.each([
  ["bright", undefined, undefined],
  ["dim", undefined, -1],
  ["dark", -3, -3],
])("in %s light a blow is at %s and a shot at %s", (light, blow, shot) => {
  expect(penalty(stage("A r", { light }))).toBe(blow);
  expect(penalty(stage("A . . r", { ...archer, light }))).toBe(shot);
});

test("whoever cannot see an attacker may be unaware of it, once in a fight", () => {
  const fight = stage("A r", { rules: ["sneak-attack"], light: "dark", sheets: { r: { maxHp: 40 } } });
  const sneak = { choices: { sneak: "yes" } };
  expect(fight.preview("A", "r").check).toBeDefined();
  expect(fight.attack("A", "r", { ...sneak, dice: [1, 1] }).get("r").status.hp).toBe(31);
  expect(fight.preview("A", "r", sneak).check).toBeDefined();
});
