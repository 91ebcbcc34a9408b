import { expect, test } from "vitest";
import { armedWith, stage } from "../testing";

const rules = ["all-out-attack"];
const choices = { "all-out": "yes" };

test("it trades 1 to hit for a d6 of damage", () => {
  const fight = stage("A r", { rules }).attack("A", "r", { choices, dice: [4, 5, 1, 3] });
  expect(fight.log).toEqual([
    "A hits r with the sword: 9 against Defense 9.",
    "r takes 5 damage, and has 3 of 8 HP.",
  ]);
});

test("a miss loses the die, and still lowers Defense until the next turn", () => {
  const fight = stage("A r", { rules })
    .turnOf("A")
    .attack("A", "r", { choices, dice: [4, 4] });
  expect(fight.turnOf("r").preview("r", "A").check.difficulty).toBe(8);
  expect(fight.turnOf("A").preview("r", "A").check.difficulty).toBe(9);
  expect(fight.preview("A", "r").notes).toEqual(["Damage 1d6+1"]);
});

test("a shot cannot be all-out", () => {
  expect(
    stage("A . r", { rules, sheets: { A: armedWith("bow") } }).preview("A", "r", { choices }).notes,
  ).toEqual(["Damage 1d6"]);
});
