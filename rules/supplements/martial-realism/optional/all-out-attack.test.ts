import { describe, expect, test } from "vitest";
import { armedWith, move, stage } from "../../../games/martial/testing";

const rules = ["all-out-attack"];
const choices = { "all-out": "yes" };

test("it trades 1 to hit for a d6 of damage", () => {
  const fight = stage("A r", { rules }).attack("A", "r", { choices, dice: [4, 5, 1, 3] });
  expect(fight.log).toEqual([
    "A hits r with the sword: 9 against Defense 9.",
    "r takes 5 damage, and has 3 of 8 HP.",
  ]);
});

test("a miss still lowers Defense until the next turn", () => {
  const fight = stage("A r", { rules })
    .turnOf("A")
    .attack("A", "r", { choices, dice: [4, 4] });
  expect(fight.turnOf("r").preview("r", "A").check.difficulty).toBe(8);
  expect(fight.turnOf("A").preview("r", "A").check.difficulty).toBe(9);
});

test("a miss keeps one die, which the next damage roll uses up", () => {
  const miss = { choices, dice: [1, 2] };
  const fight = stage("A r", { rules }).attack("A", "r", miss).attack("A", "r", miss);
  expect(fight.preview("A", "r").notes).toEqual(["Damage 1d6+1 + 1d6"]);
  expect(fight.preview("A", "r", { choices }).notes).toEqual(["Damage 1d6+1 + 1d6"]);
  fight.attack("A", "r", { dice: [5, 5, 1, 1] });
  expect(fight.get("r").status.hp).toBe(5);
  expect(fight.preview("A", "r").notes).toEqual(["Damage 1d6+1"]);
});

test("a shot can be all-out", () => {
  expect(
    stage("A . r", { rules, sheets: { A: armedWith("bow") } }).preview("A", "r", { choices }).notes,
  ).toEqual(["Damage 1d6 + 1d6"]);
});

describe("a charge", () => {
  const picture = `A ${". ".repeat(11)}r`;
  const charging = () =>
    stage(picture, { rules: ["all-out-attack"] })
      .turnOf("A")
      .act("A", "charge");

  test("runs twice the speed, and ends in an all-out attack that is already paid for", () => {
    const fight = charging()
      .run(move("A", 11))
      .attack("A", "r", { dice: [5, 4, 2, 3] });
    expect([fight.get("r").status.hp, fight.has("A", "exposed")]).toEqual([2, true]);
    expect(fight.offer("A", "attack").barred).toBeDefined();
  });

  test("must be straight", () => {
    const fight = charging()
      .run(move("A", 0, 1))
      .run(move("A", 11));
    expect(fight.preview("A", "r").objection).toBe("A charge must run straight, over open ground.");
  });
});
