import { expect, test } from "vitest";
import { armedWith, stage } from "./testing";

test("an attack hits when 2d6 and the stat meet Defense", () => {
  const fight = stage("A r")
    .attack("A", "r", { dice: [3, 4] })
    .attack("A", "r", { dice: [4, 4, 2] });
  expect(fight.log).toEqual([
    "A misses r with the sword: 8 against Defense 9.",
    "A hits r with the sword: 9 against Defense 9.",
    "r takes 3 damage, and has 5 of 8 HP.",
  ]);
});

test("a natural 2 misses whatever the bonus", () => {
  expect(stage("A r").attack("A", "r", { adHoc: 20, dice: [1, 1] }).log).toEqual([
    "A misses r with the sword: a natural 2.",
  ]);
});

test("Defense follows the settings, unless the sheet fixes it", () => {
  const fight = stage("r A s", { settings: { "base-game.shield": 3 }, sheets: { s: { defense: 5 } } });
  expect(["r", "s"].map((foe) => fight.preview("A", foe).check.difficulty)).toEqual([11, 5]);
});

test("the card picks a melee weapon in reach, and a ranged one beyond it", () => {
  const fight = stage("r A . . s", { sheets: { A: { ...armedWith("bow", "dagger"), agility: 3 } } });
  expect(fight.preview("A", "r")).toMatchObject({ missile: undefined, check: { bonus: 1 } });
  expect(fight.preview("A", "s")).toMatchObject({ choices: [{ value: "weapon-0" }], check: { bonus: 3 } });
});

test("a blow out of reach is refused, with the distance", () => {
  expect(() => stage("A . r").attack("A", "r")).toThrow("r is out of reach, 10 ft away.");
});
